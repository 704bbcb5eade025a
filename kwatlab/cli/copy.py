"""kwatlab copy"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from kwatlab.server.notebooks import copy_notebooks


def copy(
    folder: Annotated[Path, Argument(help="Where the copies go.")] = Path("kwatlab-notebooks"),
) -> None:
    """Copy the notebooks out for editing. Files already there are kept."""
    made, kept = copy_notebooks(folder)
    for path in made:
        print(f"Copied {path}")
    for path in kept:
        print(f"Kept your {path}")
    print(f'\nEdit them:  jupyter lab "{folder}"\nServe them: kwatlab serve --notebooks "{folder}"')
