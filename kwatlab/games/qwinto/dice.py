"""Qwinto's three dice. Each face carries its colour's initial, so colour is not the only signal."""

from dataclasses import replace

from kwatlab.core.dice import Die
from kwatlab.core.pictures import INK, label, pips

PAINTS = {"red": "#c93a27", "yellow": "#f5c838", "purple": "#7a45ab"}


def _coloured_die(colour: str, paint: str, ink: str) -> Die[int]:
    initial = f'<g font-weight="700">{label(colour[0].upper(), 50, 16, 18, ink)}</g>'
    plain = {number: pips(number, paint, ink) for number in range(1, 7)}
    faces = {number: replace(side, shapes=side.shapes + initial) for number, side in plain.items()}
    return Die(f"{colour} die", faces)


QWINTO_DICE = {
    colour: _coloured_die(colour, paint, INK if colour == "yellow" else "#ffffff")
    for colour, paint in PAINTS.items()
}
