from collections import defaultdict

import numpy as np

from kwatlab.printing.nets import SQUARES, TABS, WAYS


def test_the_net_folds_into_a_cube_with_one_tab_on_every_seam():
    # A square's frame is where its outside, its right and its bottom point once it is folded.
    frames = {SQUARES[0]: np.eye(3, dtype=int)}
    edges, folds = defaultdict(list), set()
    for square in (reached := [SQUARES[0]]):
        out, right, down = frames[square]
        for dx, dy in WAYS:
            over = dx * right + dy * down
            edges[tuple(out + over)].append((square, (dx, dy)))
            if (neighbour := (square[0] + dx, square[1] + dy)) in SQUARES:
                folds.add(tuple(out + over))
                if neighbour not in frames:
                    frames[neighbour] = over, -dx * out if dx else right, -dy * out if dy else down
                    reached.append(neighbour)
    assert len({tuple(frame[0]) for frame in frames.values()}) == 6
    assert (len(edges), len(folds)) == (12, 5)
    for edge, sides in edges.items():
        assert sum(side in TABS for side in sides) == (edge not in folds)
