import sys
from fractions import Fraction

import numpy as np
import pytest

from kwatlab import Kwat, KwatlabError, solve, transition_matrix
from tests.support.small_games import FirstSix

TINY = Kwat(2, 2, 1)


def test_the_tiny_table_has_six_live_states_from_the_rollers_seat():
    matrix = transition_matrix(TINY)
    assert (len(matrix.states), matrix.labels[6:]) == (6, ("roller loses", "roller wins"))
    assert all(sum(row.values()) == 1 for row in matrix.rows)
    first = matrix.row("2-2, pot 1")
    assert (first["roller loses"], first["roller wins"]) == (Fraction(6, 36), Fraction(3, 36))
    # The seats swap at each turn, so the roller wins if the next roller does not.
    chances = matrix.to_numpy()
    wins = np.linalg.solve(np.eye(6) + chances[:6, :6], 1 - chances[:6, 6])
    assert wins[0] == pytest.approx(float(solve(TINY).win[0]))


@pytest.mark.parametrize(
    ("game", "bots"), [(TINY, "roller"), (TINY, "passer,roller"), (FirstSix(3), None)]
)
def test_by_seat_its_powers_give_the_odds(game, bots):
    matrix = transition_matrix(game, bots, by_seat=True)
    assert len(set(matrix.labels)) == len(matrix.labels)
    at_last = np.linalg.matrix_power(matrix.to_numpy(), 1000)[0, len(matrix.states) :]
    assert at_last == pytest.approx(list(map(float, solve(game, bots).win)))


def test_seats_are_told_apart_once_anyone_passes():
    assert transition_matrix(TINY, "passer").labels[1] == "2-2, pot 1, seat 1, passes 1-0"


def test_exports_agree_and_keep_the_labels():
    matrix = transition_matrix(Kwat(3, 2, 1))
    frame = matrix.to_pandas()
    assert (matrix.to_scipy().toarray() == matrix.to_numpy()).all()
    assert (frame.to_numpy() == matrix.to_numpy()).all()
    start = matrix.labels[0]
    assert frame.loc[start, start] == float(matrix.row(start)[start])
    assert "<td>17/36</td>" in transition_matrix(TINY)._repr_html_()


def test_mistakes_name_the_fix(monkeypatch):
    matrix = transition_matrix(TINY)
    with pytest.raises(KwatlabError, match="Try “2-2, pot 1”"):
        matrix.row("2-2")
    with pytest.raises(KwatlabError, match=r"149,941 states.*50,000"):
        transition_matrix(Kwat(4, 10))
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(KwatlabError, match="pip install pandas"):
        matrix.to_pandas()
