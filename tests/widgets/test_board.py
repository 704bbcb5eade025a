"""What all widgets share, tried on the Kwąt stepper."""

import re

import ipywidgets
import pytest

from kwatlab import KwatlabError, KwatStepper
from kwatlab.widgets.hosts.bundle import WIDGETS_FOLDER


def test_a_double_click_plays_once(page):
    view = page(KwatStepper())
    seen = view.scene["revision"]
    view.send("move", seen, text="roll")
    assert view.send("move", seen, text="roll")["stale"]
    assert view.widget.record.turns == 1


@pytest.mark.parametrize(
    "message",
    [
        "roll",
        {},
        {"action": "close"},
        {"action": ["go"]},
        {"action": "go", "arguments": []},
        {"action": "go", "arguments": {"turn": "1"}},
        {"action": "go", "arguments": {"turn": True}},
        {"action": "go", "arguments": {"self": 1}},
        {"action": "load", "arguments": {"file": "é"}},
    ],
)
def test_a_nonsense_message_changes_nothing(page, message):
    view = page(KwatStepper())
    before = view.scene
    assert "makes no sense" in view.deliver(message)["error"]
    assert view.scene == before


def test_the_browser_cannot_write_traits():
    stepper = KwatStepper()
    before = stepper._scene
    data = {"method": "update", "state": {"_scene": {}, "pot": 99}}
    stepper._handle_msg({"content": {"data": data}, "buffers": []})
    assert (stepper._scene, stepper.pot) == (before, 5)


def test_a_fault_is_logged_and_shown_plainly(page, monkeypatch, caplog):
    view = page(KwatStepper())
    monkeypatch.setattr("kwatlab.games.saves.dumps", lambda *_: 1 / 0)
    assert "went wrong inside kwatlab" in view.send("save")["error"]
    assert "ZeroDivisionError" in caplog.text


def test_widgets_nest_in_boxes():
    stepper = KwatStepper(layout={"width": "50%"})
    assert ipywidgets.HBox([stepper]).children[0].layout.width == "50%"


@pytest.mark.parametrize("name", ["players", "pot"])
def test_an_unknown_argument_is_refused(name):
    with pytest.raises(KwatlabError, match=f"KwatStepper has no argument .{name}"):
        KwatStepper(**{name: 4})


def test_one_kind_of_widget_cannot_restyle_another():
    stepper = KwatStepper()
    roots = set(re.findall(r"\.(kwatlab[\w-]*)", stepper._css))
    assert roots == {stepper._kit["styleScope"], "kwatlab-page"}


@pytest.mark.parametrize(
    "sheet", sorted(WIDGETS_FOLDER.rglob("*.css")), ids=lambda sheet: sheet.name
)
def test_styles_stay_inside_our_widgets(sheet):
    css = re.sub(r"/\*.*?\*/|@keyframes.*?\n}\n", "", sheet.read_text(), flags=re.DOTALL)
    selectors = [rule.strip() for rule in re.findall(r"([^{};]+)\{", css)]
    assert [rule for rule in selectors if rule[0] != "@" and ".kwatlab" not in rule] == []
