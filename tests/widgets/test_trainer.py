import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from kwatlab import WordTrainer
from kwatlab.awatese.progress import MOST_ANSWERS

SAMPLE = (Path(__file__).parents[1] / "samples/progress-v1.json").read_text(encoding="utf-8")
THAT_MORNING = datetime(2026, 1, 1, 10, tzinfo=UTC)


def changed(**changes):
    return json.dumps({**json.loads(SAMPLE), **changes})


def exported(view):
    return json.loads(view.send("export")["download"]["text"])


@pytest.fixture
def view(page):
    opened = page(WordTrainer(clock=lambda: THAT_MORNING, seed=1))
    opened.send("merge", copy=SAMPLE, whole=True)
    return opened


def test_the_first_format_opens_and_its_words_fall_due_by_the_clock(page):
    times = [THAT_MORNING]
    trainer = WordTrainer(clock=lambda: times[-1])
    view = page(trainer)
    assert view.upload("import", SAMPLE)["notice"] == "Added 9 answers to your progress."
    assert (trainer.known, trainer.due) == (("oyo", "łam"), ())
    assert view.scene["path"]["waits"] == {"oyo": "in 17 hours", "łam": "in 17 hours"}
    times.append(THAT_MORNING + timedelta(days=1))
    assert view.upload("import", SAMPLE)["notice"] == "That file has nothing new."
    assert trainer.due == ("oyo", "łam")
    assert view.scene["path"]["suggestion"]["purpose"] == "review"
    assert exported(view) == json.loads(SAMPLE)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (SAMPLE[:-20], "damaged"),
        ("[]", "not a progress file"),
        (changed(version=2), "newer kwatlab"),
        (changed(era=None), "damaged"),
        (changed(answers=[[5, "mwi", "right"], [6, "zzz", "right"]]), "answer 2"),
        (changed(answers=[[5, "mwi", ["right"]]]), "answer 1"),
        (changed(answers=[[10**30, "mwi", "right"]]), "answer 1"),
        (changed(answers=[[5, "mwi", "met"]] * (MOST_ANSWERS + 1)), "limit"),
    ],
    ids=lambda value: value[-16:],
)
def test_a_bad_file_is_explained_and_changes_nothing(view, file, message):
    assert message in view.upload("import", file)["error"]
    assert exported(view) == json.loads(SAMPLE)


def test_copies_are_joined_and_an_erase_is_not_undone_by_an_old_one(view):
    other = [[7, "mwi", "met"]]
    reply = view.send("merge", copy=changed(answers=other), whole=True)
    assert reply["progress"] == json.loads(SAMPLE)
    assert len(exported(view)["answers"]) == 10

    view.send("start")
    view.send("merge", copy=changed(era=1, answers=[]))
    assert view.scene["round"] is None
    assert view.send("merge", copy=SAMPLE)["progress"]["era"] == 1
    assert exported(view)["answers"] == []
    view.upload("import", SAMPLE)
    assert view.widget.known == ("oyo", "łam")


def test_messages_do_not_grow_with_the_history(view):
    history = [[n * 10**8, "mwi", "right"] for n in range(2000)]
    assert view.send("merge", copy=changed(answers=history))["progress"]["answers"] == []
    view.send("start", unit=0)
    assert len(json.dumps(view.send("go on"))) < 300
    assert len(json.dumps(view.scene)) < 800


def test_a_wrong_pick_is_explained_comes_back_and_counts_once(page):
    view = page(WordTrainer(seed=1))
    for name in ("start", "go on", "go on"):
        view.send(name)
    before = view.scene
    assert "Answer this one" in view.send("go on")["error"]
    assert "no answer" in view.send("pick", option="łam")["error"]
    view.send("pick", option="rahi")
    assert view.send("pick", before["revision"], option="oyo")["stale"]
    assert "oyo means “take”. In the game: Take" in view.scene["announce"]
    assert "rahi means “put”" in view.scene["announce"]
    assert view.scene["round"]["length"] == before["round"]["length"] + 1
    for name in ("go on", "go on"):
        view.send(name)
    view.send("pick", option=None)
    assert view.scene["announce"].startswith("Here it is. rahi means")
    assert view.scene["round"]["exercise"]["verdict"] == "shown"
    assert view.scene["round"]["missed"] == ["oyo", "rahi"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("lam", "Right but for accents, on ł."),
        ("Li", "łi means “three”"),
        ("", "Here it is."),
        ("x", "Not quite."),
    ],
)
def test_a_typed_slip_is_explained(page, typed, said):
    view = page(WordTrainer(clock=lambda: THAT_MORNING))
    view.upload("import", changed(answers=[[5, "łam", "right"]]))
    view.send("start")
    view.send("type", text=typed)
    assert said in view.scene["announce"]


def test_each_widget_loads_only_the_libraries_that_it_needs():
    code = (
        "import sys, kwatlab; heavy = {'fsrs', 'genanki', 'jinja2', 'numpy'}\n"
        "for name in ('KwatStepper', 'WordTrainer'):\n"
        "    getattr(kwatlab, name)(); print(sorted(heavy & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n['fsrs']\n"
