"""kwatlab print"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kwatlab.cli.options import Revive, kwat_table
from kwatlab.core.checks import one_of
from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.core.text import tidy


def print_papers(
    what: Annotated[
        list[str] | None, Argument(help="Lesson numbers, dice, rules or qwinto. All, if none.")
    ] = None,
    folder: Annotated[Path, Option(help="Where the files go.")] = Path("kwatlab-papers"),
    players: Annotated[int | None, Option(help="How many play.")] = None,
    tokens: Annotated[int | None, Option(help="Each player's tokens at the start.")] = None,
    pot: Annotated[int | None, Option(help="The pot at the start.")] = None,
    pass_limit: Annotated[str | None, Option(help="Most passes in a row, or none.")] = None,
    revive: Revive = False,
    acting_weights: Annotated[str | None, Option(help="Six weights, with commas.")] = None,
    counting_weights: Annotated[str | None, Option(help="Six weights, with commas.")] = None,
) -> None:
    """Write lesson plans, worksheets and keys, paper dice, a rules card and Qwinto sheets."""
    from kwatlab.course.catalogue import KEYS
    from kwatlab.teaching import papers

    typed = {
        "players": players,
        "tokens": tokens,
        "pot": pot,
        "pass_limit": pass_limit,
        "revive": revive or None,
        "acting_weights": acting_weights,
        "counting_weights": counting_weights,
    }
    given = {rule: value for rule, value in typed.items() if value is not None}
    table = kwat_table(**given)
    offered = [*map(str, range(1, len(KEYS) + 1)), *papers.GAME_PAPERS]
    wanted = [one_of("What to print", tidy(name), offered) for name in what or offered]
    changes = {rule: table.rules()[rule] for rule in given}
    # A lesson may refuse the table, which should be known before anything is written.
    lessons = {}
    for name in filter(str.isdigit, wanted):
        try:
            lessons[name] = papers.lesson_with(name, changes)
        except BadSetting as error:
            if what:
                raise
            print(f"Left out lesson {name}. {error}", file=sys.stderr)
            wanted = [other for other in wanted if other != name]
    for name in wanted:
        if lesson := lessons.get(name):
            for paper in papers.LESSON_PAPERS:
                page = papers.lesson_page(paper, lesson)
                write_file(folder / papers.file_name(paper, lesson), page.encode())
        else:
            write_file(folder / papers.GAME_PAPERS[name], papers.game_page(name, table).encode())
    print("\nOpen them in a browser to print. They fit A4 and Letter.")


def write_file(path: Path, content: bytes) -> None:
    """Write a file, making its folder if need be, and say so."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    print(f"Wrote {path}")
