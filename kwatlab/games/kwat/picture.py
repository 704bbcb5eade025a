"""A still picture of a Kwąt table, for notebooks."""

import math
from collections.abc import Sequence

from kwatlab.core.pictures import INK, IVORY, Picture, label

_GOLD = "#f2c04e"
_LONGEST_NAME = 20


def table_picture(hands: Sequence[int], pot: int, to_move: int, names: Sequence[str]) -> Picture:
    """Seats clockwise from the bottom, round the pot. The seat with the turn is gold."""
    radius = max(100, 15 * len(hands))
    middle = radius + 50
    shapes = (
        f'<circle cx="{middle}" cy="{middle}" r="{radius + 14}" fill="#1c5c50" stroke="#7c5230" '
        f'stroke-width="8"/><circle cx="{middle}" cy="{middle}" r="34" fill="#134239"/>'
        + label("Pot", middle, middle - 14, 13, IVORY)
        + label(pot, middle, middle + 8, 24, _GOLD)
    )
    for seat, (name, hand) in enumerate(zip(names, hands, strict=True)):
        angle = math.tau * seat / len(hands)
        x, y = middle - radius * math.sin(angle), middle + radius * math.cos(angle)
        paint = "#d5cdbd" if not hand else _GOLD if seat == to_move else IVORY
        short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        shapes += (
            f'<rect x="{x - 42:.1f}" y="{y - 25:.1f}" width="84" height="50" rx="10" '
            f'fill="{paint}" stroke="{INK}" stroke-width="{3 if seat == to_move else 1}"/>'
            + label(short, x, y - 11, min(13, 143 // max(1, len(short))))
            + label(hand or "out", x, y + 10, 20)
        )
    piles = ", ".join(f"{name} has {hand}" for name, hand in zip(names, hands, strict=True))
    return Picture(f"{piles}, and the pot has {pot}", shapes, 2 * middle, 2 * middle)
