"""kwatlab serve"""

from pathlib import Path
from typing import Annotated

from typer import Option

from kwatlab.server.notebooks import LESSONS, bundled_notebooks


def open_in_browser(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def serve(
    port: Annotated[
        int, Option(min=0, max=65535, help="The port to try first; 0 for any free one.")
    ] = 8866,
    browser: Annotated[bool, Option(help="Open the home page in a browser.")] = True,
    notebooks: Annotated[
        Path | None, Option(metavar="FOLDER", help="Serve a folder made by `kwatlab copy`.")
    ] = None,
    max_kernels: Annotated[
        int, Option(min=1, help="How many dashboards may be open at once; each has a kernel.")
    ] = 60,
    idle_seconds: Annotated[
        int, Option(min=1, max=604_800, help="How long to keep an idle kernel that has no page.")
    ] = 300,
) -> None:
    """Serve the dashboards on this computer."""
    from kwatlab.server.voila import launch

    def announce(url: str) -> None:
        print(f"kwatlab is ready at {url}\nPress Ctrl+C to stop.", flush=True)
        if browser:
            open_in_browser(url)

    def offer_own_lessons() -> None:
        if notebooks and (notebooks / LESSONS).is_dir():
            from kwatlab.cli.own_lessons import offer_notebooks

            print(*offer_notebooks(notebooks), sep="\n", flush=True)

    launch.serve(
        notebooks or bundled_notebooks(),
        port=port,
        max_kernels=max_kernels,
        idle_seconds=idle_seconds,
        on_ready=announce,
        before_class=offer_own_lessons,
    )
