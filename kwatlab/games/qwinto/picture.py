"""A still picture of Qwinto sheets, for notebooks and for printing."""

from collections.abc import Sequence

from kwatlab.core.pictures import INK, IVORY, Picture, label
from kwatlab.games.qwinto.dice import PAINTS
from kwatlab.games.qwinto.layout import CELLS, COLOURS, PENTAGONS

_PITCH = 40
_WIDTH, _HEIGHT = 12 * _PITCH + 24, 180
_PENTAGON = "M0-19 19-5 12 17H-12L-19-5z"

Rows = Sequence[Sequence[int | None]]


def sheets_picture(sheets: Sequence[tuple[str, Rows, int]]) -> Picture:
    """Sheets one under another, each given as its title, its rows and its misses."""
    drawn = [_sheet(*sheet) for sheet in sheets]
    return Picture(
        " ".join(sheet.description for sheet in drawn),
        "".join(sheet.placed(0, place * _HEIGHT) for place, sheet in enumerate(drawn)),
        _WIDTH,
        _HEIGHT * len(drawn),
    )


def card_picture(colour: str, value: int) -> Picture:
    """A red, yellow or purple card, in a square box."""
    shape = f'<rect x="14" y="3" width="72" height="94" rx="10" fill="{PAINTS[colour]}"'
    number = label(value, 50, 50, 56, INK if colour == "yellow" else IVORY)
    return Picture(f"{colour} {value}", f'{shape} stroke="{IVORY}" stroke-width="6"/>{number}')


def _sheet(title: str, rows: Rows, misses: int) -> Picture:
    shapes = (
        f'<rect x="1" y="1" width="{_WIDTH - 2}" height="{_HEIGHT - 6}" rx="8" fill="{IVORY}" '
        f'stroke="{INK}" stroke-opacity=".3"/>{label(title, 190, 21, 15)}'
    )
    for box in range(4):
        left = _WIDTH - 108 + 24 * box
        shapes += f'<rect x="{left}" y="12" width="18" height="18" fill="none" stroke="{INK}"/>'
        shapes += label("\N{MULTIPLICATION SIGN}" * (box < misses), left + 9, 20, 20)
    for place, (colour, row) in enumerate(zip(COLOURS, rows, strict=True)):
        shapes += _row(colour, row, 60 + 44 * place)
    told = (
        f"{colour} {' '.join(str(value or 'empty') for value in row)}"
        for colour, row in zip(COLOURS, rows, strict=True)
    )
    return Picture(f"{title}: {', '.join(told)}, misses {misses}.", shapes)


def _row(colour: str, row: Sequence[int | None], y: int) -> str:
    cells = CELLS[colour]
    shapes = (
        f'<rect x="{10 + _PITCH * cells[0].column}" y="{y - 21}" width="{10 * _PITCH + 4}" '
        f'height="42" rx="21" fill="{PAINTS[colour]}"/>'
    )
    for cell, value in zip(cells, row, strict=True):
        x = 32 + _PITCH * cell.column
        shape = f'path d="{_PENTAGON}"' if cell in PENTAGONS else 'circle r="17"'
        shapes += f'<{shape} transform="translate({x} {y})" fill="#fff" stroke="{INK}"/>'
        shapes += label(value or "", x, y, 19)
    return shapes
