"""Small drawings for the glossary, each on a slip of paper of the same size."""

from collections.abc import Collection, Sequence

from kwatlab.core.pictures import INK, IVORY, Picture, label
from kwatlab.games.qwinto.dice import PAINTS

_WIDTH, _HEIGHT = 180, 70
_GOLD, _GREEN, _PALE, _RED = "#f2c04e", "#1c5c50", "#ddd1ba", "#b5411f"


def _slip(description: str, shapes: str) -> Picture:
    paper = f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="8" fill="{IVORY}"/>'
    return Picture(description, paper + shapes, _WIDTH, _HEIGHT)


def _fill(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _stroke(path: str, colour: str = INK, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _discs(centres: Sequence[tuple[int, int]], size: int, colour: str) -> str:
    dots = "".join(f"M{x} {y}h0" for x, y in centres)
    return f'<path d="{dots}" stroke="{colour}" stroke-width="{size}" stroke-linecap="round"/>'


def written(first: str, second: str) -> Picture:
    """An example in two short lines."""
    return _slip(f"{first} {second}", label(first, 90, 23, 13) + label(second, 90, 47, 13, _RED))


def tokens() -> Picture:
    """Three tokens."""
    centres = [(50, 35), (90, 35), (130, 35)]
    return _slip("Three tokens", _discs(centres, 32, "#96690f") + _discs(centres, 27, _GOLD))


def table(description: str, mine: str = "you", right: str = "", pot: bool = False) -> Picture:
    """A table from above, with a word at the near seat and at the seat on its right."""
    shapes = f'<ellipse cx="90" cy="28" rx="40" ry="22" fill="{_GREEN}"/>'
    shapes += _discs([(82, 28), (98, 28), (90, 17)], 13 if pot else 7, _GOLD)
    shapes += _discs([(50, 18), (130, 18), (90, 48)], 14, _PALE if pot else _RED)
    return _slip(description, shapes + label(mine, 90, 62, 12) + label(right, 156, 18, 12))


def squares(description: str, gold: Collection[int], among: Collection[int] = range(18)) -> Picture:
    """A grid of 3 by 6, with some squares counted, and any that are not `among` them faint."""

    def drawn(places: Collection[int]) -> str:
        return "".join(f"M{28 + 21 * (n % 6)} {5 + 21 * (n // 6)}h19v19h-19z" for n in places)

    lines = _stroke(drawn(range(18)), _PALE, 1)
    return _slip(description, lines + _fill(drawn(among), _PALE) + _fill(drawn(gold), "#e0a010"))


def chance_line() -> Picture:
    """The line from impossible to certain."""
    ends = label("0", 30, 18, 14) + label("½", 90, 18, 14) + label("1", 150, 18, 14)
    words = label("never", 30, 54, 12) + label("always", 150, 54, 12)
    return _slip("A line from 0 to 1", _stroke("M30 29v14v-7h60v-7v14v-7h60v-7v14") + ends + words)


def bars(description: str, lengths: Sequence[int], note: str = "", reach: int = 0) -> Picture:
    """Bars, with a bracket of that `reach` round the end of each."""
    pitch = 60 // len(lengths)
    rows = [(length, 5 + pitch * n + pitch // 2) for n, length in enumerate(lengths)]
    shapes = _stroke("".join(f"M10 {y}h{length}" for length, y in rows), _GOLD, pitch * 0.7)
    if reach:
        shapes += _stroke(
            "".join(f"M{10 + x - reach} {y - 6}v12v-6h{2 * reach}v-6v12" for x, y in rows)
        )
    return _slip(description, shapes + label(note, 140, 52, 12, _RED))


def band() -> Picture:
    """A line that settles inside a narrowing band."""
    shapes = _fill("M10 5Q40 30 170 32v6Q40 40 10 65z", _PALE) + _stroke("M10 35h160", INK, 1)
    line = _stroke("M10 58 22 18 36 44 54 28 80 38 115 33 170 35", _RED)
    return _slip("A line that settles inside a narrowing band", shapes + line)


def beam() -> Picture:
    """Weights that balance on a pivot."""
    weights = _fill("M25 20h16v20H25zM75 8h16v32H75zM140 28h16v12h-16z", _GOLD)
    return _slip("A level beam", weights + _stroke("M15 41h150") + _fill("M78 42l12 22H66z", _RED))


def tree() -> Picture:
    """Two branches, each with two more."""
    branches = "M20 35 80 18 150 8M80 18 150 28M20 35 80 52 150 42M80 52 150 62"
    return _slip("A tree", _stroke(branches) + _discs([(20, 35), (80, 18), (80, 52)], 10, _RED))


def cells(description: str, rows: Sequence[Sequence[object]], pentagon: bool = False) -> Picture:
    """A piece of a Qwinto sheet, five cells wide. The middle cell may be a `pentagon`."""
    shapes, top = "", 46 - 11 * len(rows)
    for down, (paint, row) in enumerate(zip(PAINTS.values(), rows, strict=False)):
        y = top + 22 * down
        shapes += _stroke(f"M28 {y}h124", paint, 21)
        shapes += _discs([(42 + 24 * n, y) for n in range(5)], 18, "#fff")
        if pentagon and down == len(rows) // 2:
            shapes += f'<path d="M90 {y - 12}l12 9-4 13H82l-4-13z" fill="#fff" stroke="{INK}"/>'
        shapes += "".join(label(value, 42 + 24 * n, y, 12) for n, value in enumerate(row) if value)
    return _slip(description, shapes)


def orders(rolls: Sequence[Sequence[int]], note: str) -> Picture:
    """Rolls of the three Qwinto dice, one under another."""
    shapes, top = "", 46 - 11 * len(rolls)
    for down, roll in enumerate(rolls):
        for across, (paint, face) in enumerate(zip(PAINTS.values(), roll, strict=True)):
            x, y = 26 + 26 * across, top + 22 * down
            shapes += _stroke(f"M{x - 12} {y}h24", paint, 20) + _discs([(x, y)], 16, "#fff")
            shapes += label(face, x, y, 12)
    sums = ", ".join(" + ".join(map(str, roll)) for roll in rolls)
    return _slip(f"{sums}: {note}", shapes + label(note, 135, 35, 14, _RED))


def strip(rolls: str, marked: range, note: str) -> Picture:
    """Seven rolls, a character for each, with a bracket and a note under the `marked` ones."""
    shapes = ""
    for place, sign in enumerate(rolls):
        x = 7 + 24 * place
        shapes += _fill(f"M{x} 8h22v22h-22z", _GOLD if sign == "▲" else _PALE)
        shapes += label(sign.strip(), x + 11, 19, 13)
    bracket = _stroke(f"M{7 + 24 * marked.start} 34v6h{24 * len(marked) - 2}v-6", _RED)
    middle = min(6 + 12 * (marked.start + marked.stop), 140)
    return _slip(f"A strip of rolls: {note}", shapes + bracket + label(note, middle, 54, 13, _RED))


def miss_boxes(count: int) -> Picture:
    """The boxes for misses, with the first crossed."""
    boxes = "".join(f"M{26 + 34 * n} 22h26v26h-26z" for n in range(count))
    return _slip("Miss boxes", _stroke(boxes) + _stroke("M30 26l18 18m0-18-18 18", _RED, 3))
