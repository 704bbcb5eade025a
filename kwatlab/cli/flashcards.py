"""kwatlab flashcards"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from kwatlab.cli.printing import write_file


def flashcards(
    folder: Annotated[Path, Argument(help="Where the files go.")] = Path("awatese-cards"),
) -> None:
    """Write the Awatese words as an Anki deck, flash cards and a one-page reference."""
    from kwatlab.printing.words import TAKEAWAYS

    for takeaway in TAKEAWAYS.values():
        write_file(folder / takeaway.name, takeaway.make())
    print("\nOpen the .html files in a browser to print them, and the .apkg file in Anki.")
