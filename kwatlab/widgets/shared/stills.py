"""Still pictures of boards, for a notebook that is read with no kernel behind it."""

import textwrap
from collections.abc import Mapping, Sequence

from kwatlab.core.pictures import INK, Picture, label
from kwatlab.core.showing import BAR_COLOUR

_WIDTH, _MARGIN = 560, 20
_INSIDE = _WIDTH - 2 * _MARGIN
_MOST_LINES, _MOST_BARS = 6, 40
_FACE_PITCH = 76


def card(title: str, *parts: Picture | str | None) -> Picture:
    """A title over pictures and paragraphs, on paper that reads in a light or a dark theme."""
    drawn = [_text(title, 20, 'font-weight="700"')]
    drawn += [_text(part, 15) if isinstance(part, str) else part for part in parts if part]
    shapes, top = "", float(_MARGIN)
    for part in drawn:
        scale = min(1, _INSIDE / part.width)
        shapes += part.placed((_WIDTH - scale * part.width) / 2, top, scale)
        top += round(scale * part.height) + 12
    height = int(top) + _MARGIN - 12
    paper = f'<rect width="{_WIDTH}" height="{height}" rx="14" fill="#f6f0e4"/>'
    description = " ".join(_sentence(part.description) for part in drawn)
    return Picture(description, paper + shapes, _WIDTH, height)


def row(pictures: Sequence[Picture]) -> Picture | None:
    """Die faces side by side."""
    if not pictures:
        return None
    shapes = "".join(one.placed(_FACE_PITCH * at + 6, 0, 0.64) for at, one in enumerate(pictures))
    description = ", ".join(one.description for one in pictures)
    return Picture(description, shapes, _FACE_PITCH * len(pictures), 64)


def bars(title: str, heights: Mapping[str, tuple[float, str]]) -> Picture:
    """A bar for each name, given its height and the text to put over it."""
    shown = list(heights.items())[:_MOST_BARS]
    title += f" (the first {_MOST_BARS})" * (len(heights) > _MOST_BARS)
    tallest = max((height for _, (height, _) in shown), default=0) or 1
    longest = max((len(text) for name, (_, top) in shown for text in (name, top)), default=0)
    pitch = max(30, 8 * min(longest, 12) + 10)
    width = max(pitch * len(shown), 8 * len(title))
    left = (width - pitch * len(shown)) / 2
    shapes = label(title, width / 2, 8, 14)
    shapes += f'<path d="M{left:g} 130h{pitch * len(shown)}" stroke="{INK}"/>'
    for place, (name, (height, text)) in enumerate(shown):
        middle, rise = left + pitch * (place + 0.5), round(90 * height / tallest)
        shapes += (
            f'<path d="M{middle:g} 130v-{rise}" stroke="{BAR_COLOUR}" stroke-width="{pitch - 10}"/>'
            + label(text, middle, 120 - rise, 13)
            + label(name[:12], middle, 142, 13)
        )
    values = ", ".join(f"{name} {text}" for name, (_, text) in shown)
    return Picture(f"{title}: {values}", shapes, width, 152)


def grid(names: Sequence[str], counts: Sequence[Sequence[int]], lit: int) -> Picture:
    """A square table of counts with one row lit. Zeros are left blank."""
    size = 34
    side = size * (len(names) + 1)
    shapes = f'<rect y="{size * (lit + 1)}" width="{side}" height="{size}" rx="6" fill="#f2c04e"/>'
    for place, (name, line) in enumerate(zip(names, counts, strict=True)):
        middle = size * (place + 1.5)
        shapes += label(name, middle, size / 2, 13, BAR_COLOUR)
        shapes += label(name, size / 2, middle, 13, BAR_COLOUR)
        for column, count in enumerate(line):
            shapes += label(count, size * (column + 1.5), middle, 14) if count else ""
    return Picture(f"A table of {len(names)} rows, with {names[lit]} lit", shapes, side, side)


def _text(text: str, size: int, style: str = "") -> Picture:
    letters = int(_INSIDE / (0.58 * size))
    lines = textwrap.wrap(text, letters, max_lines=_MOST_LINES, placeholder=" …")
    pitch = size + 6
    shapes = "".join(
        label(line, _INSIDE / 2, pitch * (at + 0.5), size) for at, line in enumerate(lines)
    )
    return Picture(" ".join(lines), f"<g {style}>{shapes}</g>", _INSIDE, pitch * len(lines))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
