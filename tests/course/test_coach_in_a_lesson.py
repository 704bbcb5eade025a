from kwatlab.coach.player import network, search
from kwatlab.course import get_lesson
from kwatlab.games.qwinto.odds import chance_to_write
from kwatlab.widgets.lesson.run_scenes import activity_scene


def coach_part():
    return get_lesson(9).find("coach")[1]


def test_the_coach_prefers_exactly_the_choice_that_fits_least_often():
    part = coach_part()
    advice = part.advice()
    assert all(one.exact for one in advice)
    assert advice[0].move == min(part.picks, key=lambda p: chance_to_write(part.sheet, p.colours))


def test_the_advice_waits_for_the_pupils_choice():
    assert "advice" not in activity_scene(coach_part(), None, True)
    scene = activity_scene(coach_part(), 0, True)
    assert (scene["chosen"], len(scene["advice"])) == ("roll red", 3)


def test_the_lesson_goes_on_without_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(network, "FOLDER", tmp_path)
    monkeypatch.setattr(search, "shipped", network.shipped.__wrapped__)
    monkeypatch.setattr(search, "_recent", {})
    assert "solo.npz is missing" in activity_scene(coach_part(), 0, True)["fault"]


def test_the_working_comes_to_the_coachs_own_figures():
    part = coach_part()
    for one in part.advice():
        assert part.working(one.move).endswith(f"÷ 1,000 = {one.expected:.1f}.")
    scene = activity_scene(part, 0, True)
    assert "(131 × 66 + 286 × 80 + 583 × 60)" in scene["advice"][0]["reason"]
    assert "scores 15 in place of 8, and a pentagon adds 15" in scene["stakes"][2]
    assert scene["stakes"][2].endswith("about 80.")
    assert "One die is still the likeliest" in scene["moral"]
