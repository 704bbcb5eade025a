"""Every way that a small throw can fall, laid out as a grid or as a tree."""

from fractions import Fraction
from typing import NamedTuple

from kwatlab.experiments.devices import Device, Face
from kwatlab.experiments.throws import Reading, Throws

LONGEST_SIDE = 12
MOST_LEAVES = 27


class Grid(NamedTuple):
    """Equally likely cells. One is None where a counter or card would be drawn twice."""

    down: list[Face]
    across: list[Face]
    cells: list[list[Reading | None]]


class Branch(NamedTuple):
    """A draw, and its weight out of what was left. The last draw's branch ends in a reading."""

    face: Face
    weight: int
    out_of: int
    chance: Fraction
    """The chance of the whole path so far."""
    branches: list["Branch"]
    reading: Reading | None


def grid_of(throws: Throws) -> Grid | None:
    """The grid for two draws, if it is small."""
    if len(throws.sources) != 2 or any(len(one.pieces) > LONGEST_SIDE for one in throws.sources):
        return None
    first, second = throws.sources
    kept_out = first is second and not first.replace
    cells = [
        [
            None if kept_out and row == column else throws.read((down, across))
            for column, across in enumerate(second.pieces)
        ]
        for row, down in enumerate(first.pieces)
    ]
    return Grid(_faces(first), _faces(second), cells)


def tree_of(throws: Throws) -> list[Branch] | None:
    """The first draw's branches, if the tree is small."""
    leaves = 1
    for device in throws.devices:
        leaves *= device.most_ways(ordered=True)
    if leaves > MOST_LEAVES or len(throws.sources) > 4:
        return None
    return _branches(throws, (), Fraction(1))


def _faces(device: Device) -> list[Face]:
    return [device.faces[place] for place in device.pieces]


def _branches(throws: Throws, path: tuple[int, ...], so_far: Fraction) -> list[Branch]:
    if len(path) == len(throws.sources):
        return []
    device = throws.sources[len(path)]
    left = list(device.weights)
    for source, place in zip(throws.sources, path, strict=False):
        if source is device and not device.replace:
            left[place] -= 1
    branches = []
    for place, weight in enumerate(left):
        if weight:
            chance = so_far * weight / sum(left)
            onward = _branches(throws, (*path, place), chance)
            reading = None if onward else throws.read((*path, place))
            branches.append(Branch(device.faces[place], weight, sum(left), chance, onward, reading))
    return branches
