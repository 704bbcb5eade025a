import pytest

from kwatlab import Kwat, KwatlabError, Record


@pytest.fixture
def record():
    return Record(Kwat(), ["Ann", "Bo", "Cy"]).play("oyo łam, xahąx, pass")


def test_the_story_tells_each_turn(record):
    assert record.story().splitlines() == [
        "1. Ann rolls oyo łam and takes half (2 tokens) from the pot.",
        "2. Bo rolls xahąx: everyone hands all their tokens to the right.",
        "3. Cy passes, with 2 passes left.",
    ]


def test_branching_leaves_the_original_alone(record):
    branch = record.after(1).play("rahi mwi")
    assert (branch.turns, branch.state.hands) == (2, (7, 4, 5))
    assert (record.turns, record.state.hands) == (3, (5, 5, 7))
    assert record.after(0) == Record(Kwat(), ["Ann", "Bo", "Cy"])


def test_an_illegal_move_names_its_turn(record):
    with pytest.raises(KwatlabError, match=r"Turn 5: .*“banana” is not on the dice"):
        record.play("zerą, banana")


def test_a_turn_that_was_not_played_is_refused(record):
    with pytest.raises(KwatlabError, match="from 0 to 3"):
        record.after(4)


def test_a_record_has_a_limit(monkeypatch):
    monkeypatch.setattr("kwatlab.core.record.MOST_MOVES", 4)
    with pytest.raises(KwatlabError, match="can have 4 moves"):
        Record(Kwat()).play("zerą, zerą, zerą")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ann"], "list of 2 names"),
        ("AB", "list of 2 names"),
        (["Ann", 3], "must be text"),
        (["Ann", "x" * 41], "40 characters"),
        (["Ann", "\x1b[2J"], "one line"),
        (["Ann", "\ud800"], "one line"),
    ],
)
def test_bad_names_are_refused(names, cause):
    with pytest.raises(KwatlabError, match=cause):
        Record(Kwat(players=2), names)


def test_a_record_draws_names_as_typed():
    html = Record(Kwat(), ["<b>Ann</b>", "美咲", '"Cy"']).play("zerą")._repr_html_()
    assert "<b>" not in html
    assert "&lt;b&gt;Ann&lt;/b&gt; rolls zerą" in html
    assert "美咲" in html


def test_moves_may_come_in_a_list():
    assert Record(Kwat()).play(["oyo łam", "pass"]) == Record(Kwat()).play("oyo łam, pass")
