"""kwatlab flashcards"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from kwatlab.core.errors import BadFile


def flashcards(
    folder: Annotated[Path, Argument(help="Where the files go.")] = Path("awatese-cards"),
) -> None:
    """Write the Awatese words as an Anki deck, flash cards and a one-page reference."""
    from kwatlab.printing.words import TAKEAWAYS

    for takeaway in TAKEAWAYS.values():
        path = folder / takeaway.name
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(takeaway.make())
        except OSError as error:
            raise BadFile(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
        print(f"Wrote {path}")
    print("\nOpen the .html files in a browser to print them, and the .apkg file in Anki.")
