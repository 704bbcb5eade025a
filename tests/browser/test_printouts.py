import re

from playwright.sync_api import expect

from kwatlab import Kwat
from kwatlab.course.catalogue import KEYS
from kwatlab.printing.papers import GAME_PAPERS, game_page, lesson_page, lesson_with
from tests.support.pages import type_into

PAGES = {"plan": 1, "worksheet": 3, "key": 2}


def note_what_is_printed(page):
    page.evaluate("""() => document.addEventListener("load", ({ target }) => {
        if (target.matches?.("[data-kw-printing]")) {
            const { title, body } = target.contentDocument;
            target.contentWindow.print = () => { window.printed = title + body.textContent; };
        }
    }, true)""")


def test_a_teacher_changes_the_table_and_prints_the_key(open_dashboard):
    page = open_dashboard("printouts", "lesson=2")
    note_what_is_printed(page)
    page.get_by_role("button", name="Key").click()
    page.get_by_role("button", name="Change the table").click()
    type_into(page.get_by_label("Tokens each"), "3")
    page.get_by_role("button", name="Use this table").click()
    expect(page.frame_locator(".kw-printouts-page").locator("main")).to_contain_text("6/36")
    page.get_by_role("button", name="Print", exact=True).click()
    page.wait_for_function("window.printed?.startsWith('Answer key: Can someone be out on turn')")
    type_into(page.get_by_label("Tokens each"), "7")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "lesson-02-key.html"
    assert "7 tokens each" in download.value.path().read_text(encoding="utf-8")


def test_a_refused_table_is_mended_printed_as_typed_and_remembered(open_dashboard):
    page = open_dashboard("printouts", width=360)
    note_what_is_printed(page)
    players, error = page.get_by_label("Players"), page.locator(".kw-error")
    page.get_by_role("button", name="Change the table").click()
    type_into(page.get_by_label("Tokens each"), "2")
    page.keyboard.press("Enter")
    page.get_by_label("Lesson", exact=True).select_option(label="10. Are the seats fair?")
    type_into(players, "10")
    page.get_by_role("button", name="Print", exact=True).click()
    expect(error).to_contain_text("Choose at most 8 players")
    assert page.locator("[data-kw-printing]").count() == 0
    type_into(players, "2")
    page.get_by_role("button", name="Print", exact=True).click()
    page.wait_for_function("window.printed?.includes('2 players have 2 tokens each')")
    expect(error).to_have_count(0)
    page.reload()
    preview = page.frame_locator(".kw-printouts-page").locator("main")
    expect(preview).to_contain_text(re.compile("seats fair.*2 players have 2 tokens", re.DOTALL))


def test_everything_fits_its_pages_on_a4_and_letter(new_page):
    page = new_page()
    wanted = [(game_page(paper, Kwat(revive=True)), 1) for paper in GAME_PAPERS]
    for key in KEYS:
        # Two players are quick to solve.
        lesson = lesson_with(key, {"players": 2})
        wanted += [(lesson_page(paper, lesson), pages) for paper, pages in PAGES.items()]
    for content, pages in wanted:
        page.set_content(content)
        too_wide = (
            "[...document.querySelectorAll('.sheet')].some(s => s.scrollWidth > s.clientWidth)"
        )
        assert not page.evaluate(too_wide), page.title()
        # A sheet is narrower than both, and Letter is the shorter.
        for size in ("A4", "Letter") if pages == 1 else ("Letter",):
            printed = len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))
            assert printed == pages, (page.title(), size)
