"""Small SVG drawings. Die faces are drawn here once, for notebooks and widgets alike."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

INK = "#2a2520"
IVORY = "#fffaf0"
FACE_SIZE = 100

_CORNERS = ((29, 29), (71, 71), (71, 29), (29, 71))
_PIPS = {
    1: ((50, 50),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (50, 50)),
    4: _CORNERS,
    5: (*_CORNERS, (50, 50)),
    6: (*_CORNERS, (29, 50), (71, 50)),
}


@dataclass(frozen=True, repr=False)
class Picture:
    """SVG shapes in a box, with a description for those who cannot see them."""

    description: str
    shapes: str
    width: float = FACE_SIZE
    height: float = FACE_SIZE

    @property
    def svg(self) -> str:
        """The picture as a whole SVG document."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.width}" height="{self.height}" font-family="system-ui, sans-serif" '
            f'role="img" aria-label="{escape(self.description)}">{self.shapes}</svg>'
        )

    @property
    def address(self) -> str:
        """The picture as a data URL."""
        return "data:image/svg+xml," + quote(self.svg, safe=" =/:,.-()")

    @property
    def image(self) -> str:
        """The picture in HTML. Jupyter would strip inline SVG from a notebook not yet run."""
        return f'<img src="{self.address}" alt="{escape(self.description)}">'

    def placed(self, x: float, y: float, scale: float = 1) -> str:
        """The shapes moved and scaled, to be part of a larger picture."""
        return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{self.shapes}</g>'

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"


def label(text: object, x: float, y: float, size: float, colour: str = INK) -> str:
    """Text centred on a point."""
    return (
        f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size:g}" fill="{colour}" '
        f'text-anchor="middle">{escape(str(text))}</text>'
    )


def dots(centres: Iterable[tuple[int, int]], colour: str = INK) -> str:
    """Round marks for a die face."""
    return "".join(f'<circle cx="{x}" cy="{y}" r="9" fill="{colour}"/>' for x, y in centres)


def face(description: str, marks: str, paint: str = IVORY) -> Picture:
    """One side of a die, with the marks on it."""
    return Picture(
        description,
        f'<rect x="2" y="2" width="96" height="96" rx="19" fill="{paint}"/>'
        '<path d="M2 73q0 19 19 19h58q19 0 19-19v6q0 19-19 19H21Q2 98 2 79z" opacity=".13"/>'
        '<rect x="2" y="2" width="96" height="96" rx="19" fill="none" stroke="#000" '
        f'stroke-opacity=".4" stroke-width="2"/>{marks}',
    )


def pips(number: int, paint: str = IVORY, ink: str = INK) -> Picture:
    """The side of an ordinary die that shows a number from 1 to 6."""
    return face(str(number), dots(_PIPS[number], ink), paint)
