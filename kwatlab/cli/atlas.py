"""`kwatlab atlas`: solve the usual tables again."""

from pathlib import Path
from typing import Annotated

import typer


def atlas(
    file: Annotated[Path, typer.Argument(help="Where to keep it. A stopped run resumes from it.")],
) -> None:
    """Solve the 33 usual Kwąt tables, whose odds ship with kwatlab. Needs numba and 4 GB."""
    from kwatlab.cli.progress import with_progress
    from kwatlab.odds.kwat.atlas_making import making_atlas

    with_progress(making_atlas(file), "Solving the usual tables")
    print(f"All the usual tables are in {file}, and agree with simulation.")
