import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from matplotlib.figure import Figure

from kwatlab import D6, Bag, Kwat, KwatlabError, Qwinto, Record, play, simulate, solve
from kwatlab.odds.kwat import array_simulation

SMALL = Kwat(players=2, tokens=2, pot=1)


class Readable(Kwat):
    """Played by the rules, and not by the array kernel."""

    def advance(self, state, move):
        return super().advance(state, move)


@pytest.fixture
def ax():
    return Figure().subplots()


def test_a_distribution_draws_a_bar_for_each_outcome(ax):
    assert (2 @ D6).plot(ax=ax, color="green") is ax
    bars = {round(bar.get_center()[0]): bar.get_height() for bar in ax.patches}
    assert bars == {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def test_named_outcomes_label_their_bars(ax):
    Bag({"$": 1, "b": 1}).draw(2).plot(ax)
    assert [tick.get_text() for tick in ax.get_xticklabels()] == ["$ b", "b $"]


def test_solved_values_go_over_a_simulation(ax):
    run, odds = simulate(SMALL, games=500, seed=1), solve(SMALL)
    run.plot(ax, solved=odds)
    assert [bar.get_height() for bar in ax.patches] == [win.value for win in run.win]
    assert list(ax.lines[-1].get_ydata()) == [float(win) for win in odds.win]
    run.plot(ax, of="lengths", solved=odds)
    assert tuple(ax.lines[-1].get_ydata()[:5]) == odds.lengths[:5]
    with pytest.raises(KwatlabError, match="same game"):
        run.plot(ax, solved=solve(Kwat()))


def test_simulated_lengths_are_never_called_exact(ax):
    lengths = simulate(SMALL, games=50, seed=1).lengths
    for estimate in (lengths, D6 + lengths, lengths > 3, lengths.map(str), D6.joint(lengths)):
        assert "Exact" not in estimate._repr_html_()
    assert lengths.plot(ax).get_ylabel() == "Simulated share"


@pytest.mark.parametrize("game", [Kwat(), Readable()])
def test_rows_add_up_to_the_simulation(game, monkeypatch):
    monkeypatch.setattr(array_simulation, "_TABLES", 64)
    options = {"games": 300, "seed": 3, "most_turns": 20}
    run = simulate(game, rows=True, **options)
    frame = run.to_pandas()
    assert run == simulate(game, **options)
    assert list(frame.game) == list(range(300))
    assert frame.turns[frame.finished].value_counts().to_dict() == run.lengths.weights
    assert list(frame.turns[~frame.finished]) == [20] * run.cut_off != []
    assert (frame.winner == 1).sum() == frame.win_1.sum() == round(300 * run.win[1].value)
    with ThreadPoolExecutor(2) as executor:
        assert simulate(game, rows=True, executor=executor, **options).to_pandas().equals(frame)


def test_rows_have_scores_where_a_game_keeps_them():
    run = simulate(Qwinto(2), "random", games=4, seed=1, rows=True)
    assert run.to_pandas().score_1.mean() == run.mean_score[1].value


def test_frames_hold_numbers():
    run = simulate(SMALL, games=50, seed=1)
    frames = [(D6 / 2).to_pandas(), run.to_pandas(), solve(SMALL).to_pandas()]
    assert all(kind.kind in "if" for frame in frames for kind in frame.dtypes)
    assert list(frames[1].win) == [win.value for win in run.win]


def test_a_record_has_a_row_for_each_move():
    record = play(Kwat(), seed=1)
    frame = record.to_pandas()
    assert list(frame.move) == [str(move) for move in record.moves]
    assert (frame.turn.max(), frame.probability[1]) == (record.turns, 1 / 36)
    assert tuple(frame.filter(like="hand").iloc[-1]) == record.state.hands
    assert list(Record(Kwat()).to_pandas()) == list(frame)


def test_too_many_rows_are_refused():
    with pytest.raises(KwatlabError, match="1,000,000 games"):
        simulate(Kwat(), games=np.int64(10**7), rows=True)


@pytest.mark.parametrize(
    ("use", "module"), [(D6.plot, "matplotlib.pyplot"), (D6.to_pandas, "pandas")]
)
def test_a_missing_library_is_named(use, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(KwatlabError, match=f"pip install {module.partition('.')[0]}"):
        use()
