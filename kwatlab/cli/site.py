"""kwatlab site"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kwatlab.server.notebooks import bundled_notebooks


def site(
    folder: Annotated[Path, Argument(help="Where the site goes. Other files there are kept.")],
    notebooks: Annotated[
        Path | None, Option(metavar="FOLDER", help="Build from a folder made by `kwatlab copy`.")
    ] = None,
) -> None:
    """Build a static site that runs in each visitor's browser, with no server of ours."""
    from kwatlab.site.tools import require_tools

    require_tools()
    from kwatlab.site.build import build_site

    build_site(folder, notebooks or bundled_notebooks(), lambda step: print(f"{step}…", flush=True))
    print(
        f"The site is in {folder}. Put that folder on any static host, or try it here:\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )
