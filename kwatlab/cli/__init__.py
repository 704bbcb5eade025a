"""The kwatlab command: arguments and printing only. Commands import heavy things as they run."""

import errno
import io
import os
import sys
from typing import Annotated

import typer

from kwatlab.cli import odds, play
from kwatlab.cli.atlas import atlas
from kwatlab.cli.binder import binder
from kwatlab.cli.check import check
from kwatlab.cli.classroom import run_class
from kwatlab.cli.copy import copy
from kwatlab.cli.printing import print_papers
from kwatlab.cli.serve import serve
from kwatlab.cli.simulate import simulate
from kwatlab.cli.site import site
from kwatlab.cli.table import table
from kwatlab.cli.tally import tally
from kwatlab.cli.train import train
from kwatlab.core.errors import KwatlabError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_OPEN, _TEACH, _PLAY = "Opening the pages", "Teaching", "Games and odds"
_REMAKE = "Remaking the data that ships with kwatlab"
app.command(rich_help_panel=_OPEN)(serve)
app.command(rich_help_panel=_OPEN)(site)
app.command(rich_help_panel=_OPEN)(binder)
app.command(rich_help_panel=_OPEN)(copy)
app.command("class", rich_help_panel=_TEACH)(run_class)
app.command("print", rich_help_panel=_TEACH)(print_papers)
app.command(rich_help_panel=_TEACH)(tally)
app.command(rich_help_panel=_TEACH)(check)
app.command(rich_help_panel=_PLAY)(table)
app.add_typer(play.app, name="play", rich_help_panel=_PLAY)
app.add_typer(odds.app, name="odds", rich_help_panel=_PLAY)
app.command(rich_help_panel=_PLAY)(simulate)
app.command(rich_help_panel=_REMAKE)(atlas)
app.command(rich_help_panel=_REMAKE)(train)


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Learn probability by playing dice games. With no command, opens the dashboards."""
    if version:
        from importlib import metadata

        print(f"kwatlab {metadata.version('kwatlab')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    # Windows gives pipes a code page that has no ą or ł. PowerShell may send a byte order mark.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        app(prog_name="kwatlab")
    except KwatlabError as error:
        sys.exit(f"kwatlab: {error}")
    except OSError as error:
        # Typer ends quietly if a pipe's reader has left, but Windows has another error for that.
        if not (os.name == "nt" and error.errno == errno.EINVAL and error.filename is None):
            raise
        # Python flushes the pipe again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
