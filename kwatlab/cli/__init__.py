"""The kwatlab command: arguments and printing only. Commands import heavy things as they run."""

import io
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
from kwatlab.cli.tally import tally
from kwatlab.cli.train import train
from kwatlab.core.errors import KwatlabError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command("class")(run_class)
app.command()(site)
app.add_typer(play.app, name="play")
app.add_typer(odds.app, name="odds")
app.command()(simulate)
app.command()(train)
app.command()(tally)
app.command("print")(print_papers)
app.command()(check)
app.command()(copy)
app.command()(binder)
app.command()(atlas)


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
    # Windows gives pipes a code page that has no ą or ł.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="kwatlab")
    except KwatlabError as error:
        sys.exit(f"kwatlab: {error}")
