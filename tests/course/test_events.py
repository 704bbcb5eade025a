import pytest

from kwatlab import Kwat, course


def as_faces(acting, counting):
    return acting == "oyo"


def as_tuple(roll):
    return roll[0] == "oyo"


def on_tree(event):
    events = [("A", "not A", event), ("B", "not B", lambda roll: roll[1] == "łam")]
    return course.TreeAndTable("a", "Look.", Kwat(), events).solution


@pytest.mark.parametrize(
    "answer",
    [
        lambda event: course.Paint("a", "Paint.", Kwat(), event).target,
        lambda event: course.LongRun("a", "Roll.", Kwat(), event, "Oyo").exact,
        on_tree,
    ],
)
def test_an_activity_takes_an_event_of_a_tuple_or_of_separate_faces(answer):
    assert answer(as_tuple) == answer(as_faces)


def test_one_die_is_sorted_by_its_face():
    trials = course.Trials("a", "Roll.", "1d6", lambda n: "six" if n == 6 else "no", ["six", "no"])
    assert list(trials._sorted.values()).count("six") == 1
