"""A short class, held through its pages alone."""

from selenium.webdriver import Keys

from kwatlab import course
from tests.engines.pupil import REASON, do_step


def hold_a_class(server, teacher, pupil):
    """The pupil joins by the code, predicts and rolls, and the teacher sees both."""
    teacher.open(server.teacher_url)
    teacher.wait_until_ready()
    pupil.open(server.url)
    pupil.click("input", "Class code")
    pupil.type(teacher.text(".kw-entrance-code"), Keys.ENTER)
    pupil.wait_until_ready()
    teacher.find(".kwatlab", "1 joined")

    for number, step in enumerate(course.get_lesson(2).steps, start=1):
        if number > 1:
            teacher.press("button", f"Move everyone to step {number}")
        do_step(pupil, step)
        if pupil.shown('[data-part="tries"]'):
            break
    count = pupil.text('[data-part="tries"] .kw-piles td')
    teacher.click("button", "Predictions")
    teacher.click("button", "Choose reasons")
    teacher.click("button", "Let the class see every reason")
    teacher.find("label", REASON)
    teacher.click("button", "Results")
    teacher.find(".kw-pooled-total", f"Someone is out: {count} of 20")

    assert pupil.leave() + teacher.leave() == []
    assert "Traceback" not in server.log, server.log
