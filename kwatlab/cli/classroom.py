"""kwatlab class"""

from pathlib import Path
from typing import Annotated
from uuid import uuid4

from typer import Option

from kwatlab.cli.serve import open_in_browser
from kwatlab.core.errors import BadFile

Port = Annotated[int, Option(min=0, max=65535, help="The port to try first; 0 for any free one.")]
Address = Annotated[
    str | None, Option(metavar="ADDRESS", help="Listen here, and not on the local network.")
]


def reach_of(address: str) -> str:
    """Who can connect to a server at that address."""
    if address.startswith("127."):
        return "on this computer only, not to the local network"
    return f"to your local network: any device that can reach {address} can connect, by plain HTTP"


def other_addresses(ip: str | None, who: str) -> list[str]:
    """A line of advice, if no address was asked for and there were several to choose from."""
    from kwatlab.server.live.addresses import local_addresses

    others = [] if ip else local_addresses()[1:]
    return [f"If {who} cannot connect, try --ip with {' or '.join(others)}."] if others else []


def _require_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Not with tempfile, which on Windows tries name after name in a folder that refuses.
        probe = folder / f".{uuid4()}"
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise BadFile(
            f"The class's results cannot be kept in {folder}: {error.strerror}. "
            "Name a folder that you can write to, with --data FOLDER."
        ) from error


def run_class(
    port: Port = 8900,
    ip: Address = None,
    pupils: Annotated[
        int | None, Option(min=1, max=1000, help="Let in only so many pupils, and ten more.")
    ] = None,
    data: Annotated[
        Path | None, Option(metavar="FOLDER", help="Keep results here, not in your data folder.")
    ] = None,
    browser: Annotated[bool, Option(help="Open the teacher's page in a browser.")] = True,
    notebooks: Annotated[
        Path | None, Option(metavar="FOLDER", help="Run these notebooks, and offer their lessons.")
    ] = None,
) -> None:
    """Run a lesson for a class, on the local network."""
    from kwatlab.classroom.folder import data_folder
    from kwatlab.server.live.addresses import choose_address
    from kwatlab.server.live.app import serve_class
    from kwatlab.server.live.room import Links

    address, folder = choose_address(ip), data or data_folder()
    _require_writable(folder)
    if notebooks:
        from kwatlab.cli.own_lessons import offer_notebooks

        print(*offer_notebooks(notebooks), "", sep="\n")

    def announce(links: Links) -> None:
        lines = [
            f"The class is open {reach_of(address)}.\n",
            f"Pupils:  {links.pupils}",
            f"Teacher: {links.teacher}\n",
            "Keep the teacher's link, and so this window, off the projector.",
            f"Results are kept in {folder}.",
            *other_addresses(ip, "pupils"),
            *filter(None, [links.news]),
        ]
        print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
        if browser:
            open_in_browser(links.teacher)

    serve_class(folder, ip=address, port=port, expected=pupils, on_ready=announce)
