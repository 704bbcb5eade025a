"""A class plays a tournament on its phones, through a pause, a reload and a restarted server."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.class_client import Visitor
from tests.support.classes import start_class
from tests.support.pages import assert_accessible, assert_no_sideways_scroll, type_into


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def assert_fits(projector):
    assert projector.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_tournament_from_the_deal_to_the_question_of_luck(new_page, tmp_path):
    teacher = new_page(1280, 720, reduced_motion=True)
    pupil = new_page(360, 740, dark=True, reduced_motion=True)
    with start_class(tmp_path) as server:
        teacher.goto(server.teacher_url)
        click(teacher, "Set up")
        teacher.get_by_label("Lesson", exact=True).select_option("tournament")
        teacher.get_by_label("Seats at a table").select_option("2")
        type_into(teacher.get_by_label("Games each"), "0")
        click(teacher, "Start a new round")
        expect(teacher.get_by_text("The number of games must")).to_be_visible()
        type_into(teacher.get_by_label("Games each"), "1")
        click(teacher, "Start a new round")
        expect(teacher.get_by_role("button", name="Deal game 1")).to_be_visible(timeout=30_000)
        pupil.goto(server.pupils_url)
        expect(pupil.get_by_text("Your teacher will deal you")).to_be_visible()
        # With no seat left for a bot, nobody rolls, so the game cannot end before the restart.
        classmate = Visitor(server.pupils_url)
        expect(teacher.get_by_text("2 joined")).to_be_visible()
        click(teacher, "Deal game 1")
        expect(pupil.get_by_text("Table 1.")).to_be_visible()
        classmate.until(lambda scene: scene["tableNumber"] == 1)
        if classmate.scene["waiting"] == [classmate.scene["seat"]]:
            classmate.send("move", text="pass")
        expect(pupil.get_by_role("heading", name="Your turn")).to_be_visible()
        click(pupil, "Pass")
        classmate.until(
            lambda scene: "passes" in scene["story"] and scene["seat"] in scene["waiting"]
        )
        click(teacher, "Pause")
        expect(pupil.get_by_role("heading", name="Paused")).to_be_visible()
        assert_fits(teacher)
        assert_accessible(teacher)
        server.process.kill()

    with start_class(tmp_path, port=urlsplit(server.url).port):
        pupil.reload()
        teacher.reload()
        click(teacher, "Carry on")
        expect(pupil.get_by_text("passes").first).to_be_visible()
        click(teacher, "Finish the games")
        click(teacher, "Let bots finish them")
        expect(pupil.get_by_text("The tournament is over")).to_be_visible(timeout=30_000)
        assert_no_sideways_scroll(pupil)
        assert_accessible(pupil)
        click(teacher, "Results")
        expect(teacher.get_by_text("Final standings")).to_be_visible()
        assert_accessible(teacher)
        click(teacher, "Was it luck?")
        expect(teacher.get_by_text("Luck alone gives someone 1 win")).to_be_visible(timeout=30_000)
        assert_fits(teacher)
        click(teacher, "Set up")
        click(teacher, "Start a new round")
        expect(teacher.get_by_role("button", name="Deal game 1")).to_be_visible(timeout=30_000)
        expect(teacher.get_by_role("heading", name="A tournament", exact=True)).to_be_visible()
        click(teacher, "Set up")
        expect(teacher.get_by_role("button", name="Go back to it")).to_be_visible()
