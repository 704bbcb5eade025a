"""The way in to a class or a table: an address, a short code, and a QR code that holds both."""

from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno


class Entrance(NamedTuple):
    """Where people come in, and how many are expected if anyone has said."""

    address: str
    expected: int | None = None
    is_hosted: bool = False
    """On Binder or a hub, where people may share an address. Their link then carries a key."""
    last_address: str = ""
    """Where they came in before the server was restarted, if that is known."""

    @property
    def news(self) -> str:
        """What to tell the teacher, if the links that pupils have will no longer work."""
        if self.is_hosted or self.last_address in ("", self.address):
            return ""
        before, now = urlsplit(self.last_address), urlsplit(self.address)
        if before.hostname == now.hostname:
            change, fate = f"port has changed from {before.port} to {now.port}", "keep their work"
        else:
            change, fate = f"address has changed from {before.netloc}", "count as new"
        return f"The {change}. Pupils who joined before must scan the square again, and {fate}."

    def way_to(self, path: str) -> dict[str, Any]:
        """A link to another of the server's pages, and its QR code."""
        return {"link": self.address + path, **_qr(self.address + path)}

    def link(self, code: str, key: str) -> str:
        """What people open to join. The key shows that they did not guess the code."""
        return self.address + code + (f"?key={key}" if self.is_hosted else "")

    def scene(self, code: str, key: str) -> dict[str, Any]:
        """What `entrance.js` draws."""
        link = self.link(code, key)
        return {"address": self.address, "code": code, "link": link, **_qr(link)}


@lru_cache(maxsize=2)
def _qr(link: str) -> dict[str, Any]:
    """A QR code as the outline of an SVG path, with its quiet border."""
    rows = list(segno.make_qr(link, error="m").matrix_iter())
    dark = ((x, y) for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return {"size": len(rows), "outline": "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)}
