"""The live server's HTML. A board's page is one file, the same for everyone."""

import gzip
import re
from functools import cache

from jinja2 import Environment, FileSystemLoader

from kwatlab.server.templates import TEMPLATE_FOLDERS
from kwatlab.widgets.hosts.bundle import bundle
from kwatlab.widgets.shared.board import style_scope

_TEMPLATES = Environment(loader=FileSystemLoader(TEMPLATE_FOLDERS), autoescape=True)
_DEFAULT_EXPORT = re.compile("^export default ", re.MULTILINE)


def render(template: str, **values: object) -> str:
    """A template of the page frame, filled in with values that stay text."""
    return _TEMPLATES.get_template(template).render(values)


@cache
def board_page(title: str, entry: str) -> tuple[bytes, bytes]:
    """The page for an entry module: plain, and compressed."""
    files = bundle(entry)
    script = files.script
    if _DEFAULT_EXPORT.search(script):
        # A notebook's board, such as a stepper, which does not tie itself to a socket.
        script = _DEFAULT_EXPORT.sub("const shown = ", script)
        script += (
            f"{{\n{bundle('hosts/socket.js').script.replace('export ', '')}overSocket(shown);}}"
        )
    script = script.replace("</script", r"<\/script")
    values = {"title": title, "script": script, "style": files.style, "scope": style_scope(entry)}
    html = render("class-board.html", **values).encode()
    return html, gzip.compress(html)
