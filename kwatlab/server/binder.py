"""Links that launch a public copy of this repository on mybinder.org."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from kwatlab.core.errors import BadSetting
from kwatlab.server.notebooks import HOME

_SERVICE = "https://mybinder.org"
_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://|(?:ssh://)?git@)?(?P<host>[\w-]+(?:\.[\w-]+)+(?::\d+(?=/))?)[/:]"
    r"(?P<path>[\w.~-]+(?:/[\w.~-]+)*)/?",
    re.ASCII,
)


@dataclass(frozen=True)
class BinderLinks:
    dashboards: str
    jupyterlab: str

    @property
    def badge(self) -> str:
        """Markdown for a README."""
        return f"[![Open in Binder]({_SERVICE}/badge_logo.svg)]({self.dashboards})"


def binder_links(address: str, ref: str) -> BinderLinks:
    if not re.fullmatch(r"\S+", ref):
        raise BadSetting(f"{ref!r} is no branch, tag or commit. Name one, as in --ref main.")
    launch = f"{_SERVICE}/v2/{_repository(address)}/{_escape(ref)}?urlpath="
    # With a leading slash, Binder would drop its base URL from the path.
    return BinderLinks(
        dashboards=launch + _escape(f"voila/render/notebooks/{HOME}"),
        jupyterlab=launch + _escape("lab/tree/notebooks"),
    )


def _repository(address: str) -> str:
    """The provider and repository, as Binder writes them in a link."""
    if match := _ADDRESS.fullmatch(address.strip()):
        host, path = match["host"].lower().removeprefix("www."), match["path"]
        name = path.removesuffix(".git")
        if host == "github.com":
            if path.count("/") == 1:
                return f"gh/{name}"
        elif host == "gitlab.com":
            if "/" in path and "/-/" not in path:
                return f"gl/{_escape(name)}"
        else:
            return "git/" + _escape(f"{match['scheme'] or 'https'}://{match['host']}/{path}")
    raise BadSetting(
        f"{address!r} is not the address of a public repository. Give the one you would clone, "
        "as in https://github.com/OWNER/REPOSITORY, and any branch with --ref."
    )


def _escape(text: str) -> str:
    return quote(text, safe="")
