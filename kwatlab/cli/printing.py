"""kwatlab print"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kwatlab.cli import options
from kwatlab.core.checks import one_of
from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.core.files import write_file
from kwatlab.core.text import quote, tidy
from kwatlab.games.kwat.rules import Kwat

_WORDS = "words"


@options.with_house_rules
def print_papers(
    rules: options.Rules,
    what: Annotated[
        list[str] | None,
        Argument(
            help="Lesson numbers, dice, rules, qwinto, words, or a notebook with your own lesson. "
            "All but the last, if none."
        ),
    ] = None,
    folder: Annotated[Path, Option(help="Where the files go.")] = Path("kwatlab-papers"),
) -> None:
    """Write lesson plans, worksheets and keys, paper games, and cards of the Awatese words."""
    from kwatlab.course.catalogue import KEYS
    from kwatlab.printing import papers
    from kwatlab.printing.words import TAKEAWAYS

    table = Kwat.from_rules(rules)
    offered = [*map(str, range(1, len(KEYS) + 1)), *papers.GAME_PAPERS, _WORDS]
    notebooks = [name for name in what or () if name.endswith(".ipynb")]
    ours = (name for name in what or offered if name not in notebooks)
    wanted = [one_of("What to print", tidy(name), offered) for name in ours]
    changes = {rule: getattr(table, rule) for rule in rules} | papers.changed_rules(table, Kwat())
    # A lesson may refuse the table, which should be known before anything is written.
    lessons = {}
    for name in filter(str.isdigit, wanted):
        try:
            lessons[name] = papers.lesson_with(name, changes)
        except BadSetting as error:
            if what:
                raise
            print(f"Left out lesson {name}. {error}", file=sys.stderr)
    for notebook in notebooks:
        from kwatlab.cli.own_lessons import lessons_in

        if not (found := lessons_in(Path(notebook))):
            raise BadFile(f"{notebook} has no lesson of your own. Make one with course.Lesson.")
        for own in found:
            if (name := f"{own.name}.ipynb") in lessons:
                raise BadFile(f"Two lessons have the key {quote(own.key)}. Give each its own.")
            lessons[name] = own
            wanted.append(name)
    for name in wanted:
        if lesson := lessons.get(name):
            for paper in papers.LESSON_PAPERS:
                page = papers.lesson_page(paper, lesson)
                _write(folder / papers.file_name(paper, lesson), page.encode())
        elif name in papers.GAME_PAPERS:
            _write(folder / papers.GAME_PAPERS[name], papers.game_page(name, table).encode())
        elif name == _WORDS:
            for takeaway in TAKEAWAYS.values():
                _write(folder / takeaway.name, takeaway.make())
    print("\nOpen the .html files in a browser to print them. They fit A4 and Letter.")
    if _WORDS in wanted:
        print("The .apkg file is a deck for Anki.")


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, content)
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    print(f"Wrote {path}")
