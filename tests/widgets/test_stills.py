import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

import kwatlab
from kwatlab.course import Trials
from kwatlab.widgets.hosts import notebook
from kwatlab.widgets.shared.board import Board

WIDGETS = [name for name, module in kwatlab._LAZY.items() if ".widgets." in module]
ARGUMENTS = {
    "LessonPlayer": [2],
    "Activity": [Trials("six", "Roll.", "2d6", lambda roll: "all", ["all"])],
    "GameStepper": [kwatlab.Kwat()],
}


def make(name):
    return getattr(kwatlab, name)(*ARGUMENTS.get(name, ()))


def words_in_still(widget):
    image = widget._repr_mimebundle_()[0]["text/html"]
    svg = unquote(re.search(r'src="data:image/svg\+xml,([^"]*)"', image)[1])
    return list(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("name", WIDGETS)
def test_every_widget_has_its_own_small_still_that_is_the_same_each_time(name):
    widget = make(name)
    assert type(widget)._still is not Board._still
    assert words_in_still(widget)
    assert widget._still() == make(name)._still()
    assert len(widget._still().image) < 12_000


def test_a_still_shows_the_turn_on_screen_and_keeps_names_as_text():
    stepper = kwatlab.KwatStepper(kwatlab.Kwat(players=2), names=["<b>&", "Bo"])
    stepper.play("zerą, zerą")
    stepper.turn = 1
    assert {"Turn 1", "<b>&"} <= set(words_in_still(stepper))


def test_a_paused_lesson_gives_nothing_away():
    lesson = kwatlab.LessonPlayer(2)
    shown = words_in_still(lesson)
    lesson.paused = True
    assert set(words_in_still(lesson)) < set(shown)


@pytest.mark.parametrize(("in_voila", "pictures"), [(True, [False]), (False, [True, True])])
def test_voila_is_sent_the_widget_alone(in_voila, pictures, monkeypatch):
    outputs = []
    monkeypatch.setattr(notebook, "publish_display_data", lambda data, *_: outputs.append(data))
    if in_voila:
        monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    kwatlab.ScorePad()._ipython_display_()
    assert ["text/html" in data for data in outputs] == pictures


def test_a_sampler_shows_its_own_devices_and_results():
    roller = kwatlab.DiceRoller("spinner", seed=1)
    roller.roll(50)
    words = words_in_still(roller)
    assert "Spinner: 3 × red, 2 × blue, 1 × yellow" in words
    assert str(roller.counts["result"]["red"]) in words
