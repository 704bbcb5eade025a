"""A lesson, a game and a class, in Firefox and in WebKit, the engine of Safari and of iPhones."""

from selenium.webdriver import Keys

from kwatlab import course
from tests.engines.classroom import hold_a_class
from tests.engines.pupil import do_step
from tests.engines.window import NARROW
from tests.support.classes import start_class

LESSON = course.get_lesson(2)


def test_a_pupil_finishes_a_lesson(new_window, voila_server):
    pupil = new_window(NARROW)
    pupil.open(voila_server.url)
    pupil.click("#lessons a", LESSON.title)
    pupil.find(".kw-lesson")
    pupil.wait_until_ready()
    assert pupil.find(".kw-term").value_of_css_property("text-decoration-line") == "underline"
    for step in LESSON.steps[:-1]:
        do_step(pupil, step)
        pupil.press(".kw-way-on button", "Next")
    do_step(pupil, LESSON.steps[-1])
    pupil.find("h3", "Lesson complete")
    code = pupil.text(".kw-result-code")

    pupil.driver.refresh()
    pupil.find("h3", "Lesson complete")
    assert pupil.text(".kw-result-code") == code


def test_a_game_is_played_to_its_end(new_window, voila_server):
    player = new_window()
    player.open(voila_server.dashboard_url("kwat") + "?players=2&seed=4")
    player.wait_until_ready()
    player.click(".kw-primary")
    player.find(".kw-turn", "Turn 1 of 1")
    turns = 1
    while not player.shown(".kw-tray h2", "wins"):
        player.type(Keys.ENTER)
        turns += 1
        player.find(".kw-turn", f"Turn {turns} of {turns}")
    assert len(player.shown(".kw-seat", "winner")) == 1
    player.assert_no_sideways_scroll()


def test_a_teacher_sees_what_a_pupil_answers(new_window, tmp_path):
    with start_class(tmp_path, pupils=1) as server:
        hold_a_class(server, teacher=new_window(), pupil=new_window(NARROW))
