import json

import numpy as np
import pytest

import kwatlab
from kwatlab import Kwat, KwatlabError, Qwinto, Sheet, course

EMPTY = [None] * 8


def shown(widget):
    scene = json.loads(json.dumps(widget.scene))
    scene.pop("journal", None)  # Its name is random.
    return scene, widget.receive('{"action": "link"}')


def stepped_back(n):
    stepper = kwatlab.KwatStepper(kwatlab.play(Kwat(), seed=n(1)), seed=n(2))
    stepper.turn = n(1)
    return shown(stepper)


def activity(part):
    return shown(kwatlab.Activity(part, seed=1))


@pytest.mark.parametrize(
    "use",
    [
        lambda n: json.dumps(Kwat(n(3), n(100), n(100), n(2), acting_weights=[n(1)] * 6).rules()),
        lambda n: json.dumps(Qwinto(n(1), challenge=n(7)).rules()),
        lambda n: json.dumps(Sheet([n(2), *EMPTY], misses=n(1)).write("red", n(1), n(9)).rows),
        lambda n: kwatlab.play(Kwat(), seed=n(1)).after(n(2)).turn(n(1)),
        lambda n: kwatlab.simulate(Qwinto(), "random", n(2), n(1), most_turns=n(100)),
        lambda n: kwatlab.best_strategy(Kwat(2, 2, 1), seat=n(1)).win(),
        stepped_back,
        lambda n: shown(kwatlab.LessonPlayer(n(2), seed=n(1))),
        lambda n: shown(kwatlab.DiceRoller(seed=n(1))),
        lambda n: shown(kwatlab.Printouts(n(2))),
        lambda n: activity(course.Trials("a", "Roll.", "2d6", lambda a, b: "x", ["x"], n(5))),
        lambda n: activity(course.Question("a", "How many?", n(5))),
    ],
)
def test_numpy_integers_work_as_whole_numbers_do(use):
    assert use(np.int8) == use(int)


@pytest.mark.parametrize("tokens", [np.float64(5), np.True_, np.int64(0)])
def test_other_numpy_values_are_still_refused(tokens):
    with pytest.raises(KwatlabError, match="whole number"):
        Kwat(tokens=tokens)
