import json
import re

import numpy as np
import pytest

from kwatlab import Distribution, Kwat, KwatlabError, solve
from kwatlab.labs import LABS, check
from tests.support.dashboards import NOTEBOOKS

FIRST_ROW = {(2, 2, 1): 17, (1, 2, 2): 4, (2, 1, 2): 2, (3, 1, 1): 2, (1, 3, 1): 2}
FIRST_ROW |= {"lose": 6, "win": 3}


def solved(lab, *marks, slip=("", "")):
    """The names that some cells of a solution define, after a slip has been made in them."""
    cells = json.loads((NOTEBOOKS / f"labs/{lab}-solution.ipynb").read_bytes())["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    source = "\n".join([code[0], *(one for one in code if any(mark in one for mark in marks))])
    assert slip[0] in source
    names = {"__name__": __name__}
    exec(re.sub(r"(?m)^(ready|check\().*", "", source.replace(*slip)), names)
    return names


@pytest.fixture(scope="module")
def chain():
    return solved("markov-chains", "ways", "np.linalg.solve(np.eye(6)")


def assert_not_yet(task, answer, message):
    feedback = check(task, answer)
    assert not feedback
    assert re.search(message, feedback.message, re.DOTALL), feedback.message


def test_the_chain_counted_by_hand_agrees_with_the_solver(chain):
    assert check("all rows", chain["ways"])
    odds = solve(Kwat(players=2, tokens=2, pot=1))
    assert chain["w"][0] == pytest.approx(odds.win[0]) == pytest.approx(0.475722, abs=5e-7)
    assert chain["t"][0] == pytest.approx(odds.mean_turns) == pytest.approx(3.5473, abs=5e-5)


@pytest.mark.parametrize("task", [task for tasks in LABS.values() for task in tasks])
def test_no_answer_makes_a_checker_fail_or_pass(task):
    assert_not_yet(task, ..., "gap")
    for answer in (None, "text", [[1], 2], {}, -1, float("nan"), lambda *_: 1 / 0, lambda *_: 3):
        assert not check(task, answer)


def test_an_unknown_task_is_refused():
    with pytest.raises(KwatlabError, match="first row"):
        check("frist row", {})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"win": 2}, "2 ways to 'win'.*adds up to 35.*poryą nanarą"),
        ({(2, 2, 1): 12}, "xahąx with any of the 6"),
        ({(1, 1, 3): 1}, "No roll leads there"),
        ({(1, 2, 2): 2, (2, 1, 2): 4}, "wrong seat"),
        ({(3, 2, 0): 1}, "not a state"),
        ({"win": 3 / 36}, "whole ways"),
        ({"win": "3"}, "whole ways"),
    ],
)
def test_a_wrong_row_is_explained_by_its_rolls(change, message):
    assert_not_yet("first row", FIRST_ROW | change, message)


def test_slips_in_the_algebra_are_named(chain):
    Q, r, ways = chain["Q"], chain["r"], chain["ways"]
    assert_not_yet("all rows", ways | {(1, 3, 1): FIRST_ROW}, r"Row \(1, 3, 1\) is wrong")
    assert_not_yet("length", chain["t"] - 1, "one too few")
    assert_not_yet("length", np.linalg.solve(np.eye(6) - Q.T, np.ones(6)), "transposed")
    assert_not_yet("win", np.linalg.solve(np.eye(6) - Q, r), "opponent rolls")
    assert_not_yet("win", [0.5] * 6, "They must be equal")
    assert_not_yet("any table", lambda P: chain["w"][0], "3 tokens each")


def test_a_bot_is_told_what_it_did_wrong():
    assert_not_yet("bot", lambda decision: decision.choices[0], r"Return Distribution\(\[move")
    assert_not_yet("bot", lambda _: Distribution(["keep"]), "“choose” phase.*not allowed")
    assert_not_yet("bot", lambda decision: Distribution(decision.choices), "Every move was legal")
    assert_not_yet("difference", lambda a, b: (a.low - b.high, a.high - b.low), "add in squares")


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (("(pot + 1) // 2", "pot // 2"), "rounded up"),
        (("if pot == 0", "if False"), "everyone antes"),
        (("(seat + 1) % len(coins)", "seat + 1"), "after the last seat"),
        (("return tuple(coins)", "return coins"), "use tuples"),
        (("(self.coins - 1,)", "(self.coins,)"), "opening ante"),
        ((", ends_turn=True", ""), "spins are counted"),
        (("held == max(coins)", "held"), "the richest win"),
    ],
)
def test_slips_in_dreidel_are_named(slip, message):
    names = solved("game-and-bot", "def spin", "class Dreidel", slip=slip)
    assert_not_yet("dreidel", names["Dreidel"], message)
