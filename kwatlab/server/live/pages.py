"""The live server's HTML. A board's page is one file, the same for everyone."""

import gzip
from functools import cache

from jinja2 import Environment, FileSystemLoader

from kwatlab.server.templates import TEMPLATE_FOLDERS
from kwatlab.widgets.hosts.bundle import bundle

_TEMPLATES = Environment(loader=FileSystemLoader(TEMPLATE_FOLDERS), autoescape=True)


def door_page(home: str, heading: str, advice: str, **extras: bool) -> str:
    """A message, with a `form` for the code or a button to try `again`."""
    template = _TEMPLATES.get_template("class-door.html")
    return template.render(home=home, heading=heading, advice=advice, **extras)


@cache
def board_page(title: str, entry: str) -> tuple[bytes, bytes]:
    """The page for an entry module: plain, and compressed."""
    files = bundle(entry)
    script = files.script.replace("</script", r"<\/script")
    template = _TEMPLATES.get_template("class-board.html")
    html = template.render(title=title, script=script, style=files.style).encode()
    return html, gzip.compress(html)
