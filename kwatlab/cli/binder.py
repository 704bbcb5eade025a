"""kwatlab binder"""

from typing import Annotated

from typer import Argument, Option

from kwatlab.server.binder import binder_links


def binder(
    address: Annotated[str, Argument(help="As in https://github.com/OWNER/REPOSITORY.")],
    ref: Annotated[str, Option(help="The branch, tag or commit to launch.")] = "HEAD",
) -> None:
    """Print Binder links and a badge for your public copy of this repository."""
    links = binder_links(address, ref)
    print(f"Dashboards: {links.dashboards}")
    print(f"JupyterLab: {links.jupyterlab}")
    print(f"Badge:      {links.badge}")
