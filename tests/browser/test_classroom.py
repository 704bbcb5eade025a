"""Lesson 2 from a teacher's laptop, and the same pooled without one."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from kwatlab.course import get_lesson
from tests.support.classes import first_turn_work, start_class
from tests.support.lessons import PUPIL, press
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    type_into,
    wait_until_ready,
)

LESSON = get_lesson(2)
NOTE_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.latestSocket = this; }
}"""


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def do_step(pupil, place):
    expect(pupil.locator("h2")).to_have_text(LESSON.steps[place].title)
    for model in LESSON.steps[place].parts:
        part = pupil.locator(f'[data-part="{model.key}"]')
        part.wait_for()
        PUPIL[type(model)](part, model)


def test_a_whole_lesson_survives_a_reload_a_dropped_socket_and_a_dead_server(new_page, tmp_path):
    teacher, pupil = new_page(1920, 1080), new_page(360, 740, dark=True)
    total = teacher.locator(".kw-pooled-total")
    pupil.add_init_script(NOTE_SOCKETS)
    with start_class(tmp_path, pupils=1) as server:
        teacher.goto(server.teacher_url)
        expect(teacher.get_by_text("Ready for 1 pupil")).to_be_visible(timeout=60_000)
        assert teacher.url == f"{server.url}teacher"
        assert_accessible(teacher)
        pupil.goto(server.url)
        type_into(
            pupil.get_by_label("Class code"), teacher.locator(".kw-entrance-code").inner_text()
        )
        pupil.keyboard.press("Enter")
        expect(teacher.get_by_text("1 joined")).to_be_visible()
        for place in (1, 2):
            click(teacher, f"Move everyone to step {place + 1}")
            if place == 1:
                type_into(pupil.get_by_label("Why do you think so?"), "Unsent")
                pupil.reload()
                expect(pupil.get_by_label("Why do you think so?")).to_have_value("Unsent")
                expect(pupil.get_by_text("Earlier work")).to_have_count(0)
            do_step(pupil, place)
        assert_no_sideways_scroll(pupil)
        mine = pupil.locator(".kw-piles td").first.inner_text()
        click(teacher, "Predictions")
        expect(teacher.get_by_text("a hunch")).to_have_count(0)
        click(teacher, "Choose reasons")
        expect(teacher.get_by_text("a hunch")).to_have_count(0)
        click(teacher, "Let the class see every reason")
        teacher.get_by_role("checkbox", name="<b>a hunch</b>").click()
        click(teacher, "Done choosing")
        expect(teacher.get_by_role("list", name="Reasons")).to_contain_text("<b>a hunch</b>")
        click(teacher, "Results")
        expect(total).to_have_text(f"Someone is out: {mine} of 20")

        pupil.reload()
        expect(pupil.get_by_text("20 of 20.")).to_be_visible()
        pupil.evaluate("window.isSamePage = true; latestSocket.close()")
        click(teacher, "Pause")
        expect(pupil.get_by_text("Look up. Your work is safe.")).to_be_visible()

        server.process.kill()
        expect(pupil.locator(".kw-lost")).to_be_visible()
    with start_class(tmp_path, pupils=1, port=urlsplit(server.url).port) as again:
        assert (again.pupils_url, again.teacher_url) == (server.pupils_url, server.teacher_url)
        for page in (teacher, pupil):
            expect(page.locator(".kw-lost")).to_have_count(0)
        assert pupil.evaluate("window.isSamePage"), "nothing half typed is lost to a reload"
        click(teacher, "Carry on")
        click(teacher, "Move everyone to step 5")
        expect(pupil.get_by_text("Your teacher will open this step.")).to_be_visible()
        click(teacher, "Reveal the answer")
        click(teacher, "Lesson")
        click(teacher, "Show this answer")
        expect(teacher.get_by_text("That is 3 squares.")).to_be_visible()
        for place in (4, 5, 6):
            click(teacher, f"Move everyone to step {place + 1}")
            do_step(pupil, place)
        expect(pupil.get_by_text("Your teacher has your answers.")).to_be_visible()

        click(teacher, "Results")
        expect(total).to_have_text(f"Someone is out: {mine} of 20")
        assert_accessible(teacher)
        teacher.locator(".kw-dot-real").click()
        click(teacher, "Leave out")
        expect(total).to_have_text("Someone is out: 0 of 0")
        click(teacher, "Undo")
        expect(total).to_have_text(f"Someone is out: {mine} of 20")
        click(teacher, "Set up")
        with teacher.expect_download() as download:
            click(teacher, "Download CSV")
        assert "1,first-turn,1,live,no,prediction,7," in download.value.path().read_text("utf-8")

        teacher.get_by_label("Lesson", exact=True).select_option("free")
        teacher.get_by_label("Dice", exact=True).select_option("kwat")
        click(teacher, "Change the rules")
        type_into(teacher.get_by_label("Tokens each"), "2")
        click(teacher, "Start a new round")
        expect(pupil.locator("h2")).to_have_text("Roll")
        press(pupil.locator(".kw-part"), "Roll", exact=True)
        click(teacher, "Results")
        expect(total).to_contain_text("of 1")
        for page in (teacher, pupil):
            page.goto("about:blank")
        assert "Traceback" not in again.log, again.log


def test_a_code_and_files_are_pooled_on_an_ordinary_dashboard(open_dashboard, tmp_path):
    files = [tmp_path / f"{seed}.json" for seed in range(3)]
    for seed, file in enumerate(files):
        file.write_text(first_turn_work(seed).handed_in(""), encoding="utf-8")
    page = open_dashboard("pool", width=360)
    lesson = page.context.new_page()
    lesson.goto(page.get_by_role("link", name="This link opens it").get_attribute("href"))
    assert "/02-first-turn.ipynb?" in lesson.url
    wait_until_ready(lesson)
    click(lesson, "Your answers")
    lesson.get_by_label("Open a file").set_input_files(files[0])
    code = lesson.locator(".kw-result-code").inner_text()
    type_into(page.get_by_label("Codes, one on each line"), f"{code}\n{code[:-1]}")
    click(page, "Add codes")
    expect(page.locator(".kw-receipts")).to_contain_text(f"“{code[:-1]}” Mistyped")
    (large := tmp_path / "large.json").write_text(" " * (10**6 + 1))
    page.get_by_label("Add answer files").set_input_files([large, *files])
    expect(page.locator(".kw-receipts")).to_contain_text("2 counted, 1 replaced, 2 not counted.")
    expect(page.locator(".kw-receipts")).to_contain_text("“large.json” It is too large")
    expect(page.get_by_text("3 results").first).to_be_visible()
    click(page, "Results")
    expect(page.locator(".kw-pooled-total")).to_contain_text("of 60")
    assert_no_sideways_scroll(page)
