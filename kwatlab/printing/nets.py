"""A die unfolded flat, to cut out and glue. Lengths are in millimetres."""

from typing import Any, TypeAlias

from kwatlab.core.dice import Die
from kwatlab.core.pictures import FACE_SIZE, INK, Picture, label

Point: TypeAlias = tuple[int, int]

SIDE, TAB = 25, 7
SQUARES: tuple[Point, ...] = ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3))
"""A cross, as (column, row)."""
UP, RIGHT, DOWN, LEFT = WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
TABS: tuple[tuple[Point, Point], ...] = (
    *(((0, 1), way) for way in (UP, LEFT, DOWN)),
    *(((2, 1), way) for way in (UP, RIGHT, DOWN)),
    ((1, 0), UP),
)
"""One for each of the seven seams. All go under the long strip, which wraps round last."""


def net(die: Die[Any]) -> Picture:
    """A six-sided die's net: solid lines to cut, dashed ones to fold."""
    shapes = lines = ""
    for square, (side, picture) in zip(SQUARES, die.faces.items(), strict=True):
        x, y = _centre(square)
        shapes += picture.placed(x - 8.5, y - 10.5, 17 / FACE_SIZE) + label(side, x, y + 9, 3.6)
        for way in WAYS:
            neighbour = (square[0] + way[0], square[1] + way[1])
            if (square, way) in TABS:
                outline = _edge(square, way, TAB)
                shapes += f'<path d="{outline}" fill="#e6e2da"/>'
                reach = (SIDE + TAB) / 2
                shapes += label("glue", x + way[0] * reach, y + way[1] * reach, 2.4)
                lines += f'<path d="{outline}"/>' + _fold(square, way)
            elif neighbour not in SQUARES:
                lines += f'<path d="{_edge(square, way)}"/>'
            elif neighbour > square:
                lines += _fold(square, way)
    shapes += f'<g fill="none" stroke="{INK}" stroke-width=".35">{lines}</g>'
    shapes += label(die.name, 15, 3.5 * SIDE, 4)
    return Picture(f"The {die.name}, unfolded", shapes, 3 * SIDE + 2 * TAB + 2, 4 * SIDE + TAB + 2)


def _centre(square: Point) -> tuple[float, float]:
    return 1 + TAB + SIDE * (square[0] + 0.5), 1 + TAB + SIDE * (square[1] + 0.5)


def _edge(square: Point, way: Point, tab: int = 0) -> str:
    """A square's edge as an SVG path, going round a tab of that depth."""
    (x, y), (dx, dy), half = _centre(square), way, SIDE / 2
    corners = [(half, -half), (half + tab, tab - half), (half + tab, half - tab), (half, half)]
    points = (
        f"{x + out * dx - along * dy:g} {y + out * dy + along * dx:g}" for out, along in corners
    )
    return "M" + "L".join(points)


def _fold(square: Point, way: Point) -> str:
    return f'<path d="{_edge(square, way)}" stroke-dasharray="1.5 1.5" stroke-width=".2"/>'
