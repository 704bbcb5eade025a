import json
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from kwatlab import awatese
from tests.support.learning import answer, finish_round, on_screen, press, tab_to
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    press_main_button,
    wait_until_ready,
)

SAMPLES = Path(__file__).parents[1] / "samples"
PROGRESS = SAMPLES / "progress-v1.json"
KEY = "kwatlab:awatese:progress"


def known_words(page):
    return page.locator(".kw-learn-tiles li").filter(has_text="✓ known")


def stored_words(page):
    return {word for _, word, _ in json.loads(page.evaluate(f"localStorage['{KEY}']"))["answers"]}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def another_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    wait_until_ready(tab)
    return tab


def downloaded(page, name, folder):
    with page.expect_download() as download:
        button(page, name).click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_a_new_learner_does_the_first_unit_by_keyboard_and_finds_it_after_a_reload(
    open_dashboard, tmp_path
):
    page = open_dashboard("learn", width=360, height=680, reduced_motion=True)
    page.evaluate("window.asked = 0; navigator.storage.persist = async () => !++window.asked; 0")
    tab_to(page, button(page, "Start"))
    press(page, "Enter")
    checked = set()
    while kind := on_screen(page):
        if kind in {"match", "act", "type"} - checked:
            checked.add(kind)
            assert_accessible(page)
            assert_no_sideways_scroll(page)
        answer(page)
        expect(button(page, "Next")).to_be_in_viewport(ratio=0.9)
        press(page, "Enter")
    for _ in ("second lesson", "check"):
        press(page, "Enter")
        finish_round(page)
    expect(page.get_by_text("6 of 6 without a slip")).to_be_visible()
    assert page.evaluate("asked") == 1
    copy = json.loads(downloaded(page, "Save a copy", tmp_path).read_bytes())
    assert copy == json.loads(page.evaluate(f"localStorage['{KEY}']"))

    page.reload()
    wait_until_ready(page)
    expect(known_words(page)).to_have_count(6)
    expect(page.locator(".kw-learn-next")).to_contain_text("The six amounts, part 1")


def test_tabs_share_progress_and_an_erase(open_dashboard, tmp_path):
    first = open_dashboard("learn")
    second = another_tab(first, first.url)
    for tab, unit in ((first, "The six actions"), (second, "The six amounts")):
        button(tab, f"Learn: {unit}").click()
    for tab in (first, second):
        button(tab, "Next").click()
    for tab in (first, second):
        button(tab, "Stop").click()
        expect(tab.locator('[data-stage="learning"]')).to_have_count(2)
    assert stored_words(first) == {"oyo", "mwi"}

    first.set_input_files("[type=file]", PROGRESS)
    expect(known_words(second)).to_have_count(2)
    backup = downloaded(second, "Export", tmp_path)
    (tmp_path / "newer.json").write_text('{"format": "kwatlab-progress", "version": 2}')
    first.set_input_files("[type=file]", tmp_path / "newer.json")
    expect(first.get_by_role("alert").filter(has_text="newer kwatlab")).to_be_visible()
    expect(known_words(first)).to_have_count(2)

    before = first.evaluate(f"localStorage['{KEY}']")
    button(first, "Erase…").click()
    button(first, "Erase it").click()
    expect(known_words(second)).to_have_count(0)
    # As a tab would that wrote just before it heard of the erase.
    second.evaluate(f"(text) => localStorage['{KEY}'] = text", before)
    first.wait_for_function(f"JSON.parse(localStorage['{KEY}']).era > 0")
    assert stored_words(first) == set()
    second.set_input_files("[type=file]", backup)
    expect(known_words(first)).to_have_count(2)

    # A newer release's progress is neither used nor overwritten.
    newer = before.replace('"version":1', '"version":2')
    second.evaluate(f"(text) => localStorage['{KEY}'] = text", newer)
    expect(first.get_by_text("cannot be read, and has been left")).to_be_visible()
    button(first, "Learn: The game and its dice").click()
    button(first, "Next").focus()
    press(first, "Enter")
    assert first.evaluate(f"localStorage['{KEY}']") == newer


def test_without_storage_practice_and_downloads_work(new_page, voila_server, tmp_path):
    page = new_page()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    )
    page.goto(voila_server.dashboard_url("learn"))
    wait_until_ready(page)
    expect(page.get_by_text("it will not be kept")).to_be_visible()
    for name in ("Start", "Next", "Stop"):
        button(page, name).focus()
        press(page, "Enter")
    expect(page.locator('[data-stage="learning"]')).to_have_count(1)

    assert zipfile.ZipFile(downloaded(page, "Anki deck", tmp_path)).testzip() is None
    sheets = {"Flash cards": 3, "One-page reference": 1}
    for path, count in [(downloaded(page, name, tmp_path), n) for name, n in sheets.items()]:
        page.goto(path.as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == count


def test_games_fade_english_word_by_word_and_count_in_awatese(open_dashboard):
    game = open_dashboard("kwat", "name=Ann&name=Bo&name=Cy&tokens=19&bots=human", width=360)
    game.get_by_role("button", name="oyo łam:").click()
    button(game, "Force this roll").click()
    story = game.locator(".kw-story")
    whole = "Ann rolls oyo łam and takes half (2 tokens) from the pot."
    expect(story).to_have_text(whole, use_inner_text=True)

    neighbour = another_tab(game, game.url.replace("kwat.ipynb", "learn.ipynb").split("?")[0])
    for key, value in json.loads((SAMPLES / "immersion-v1.json").read_text()).items():
        neighbour.evaluate("([k, v]) => localStorage[k] = JSON.stringify(v)", [key, value])
    expect(story).to_have_text("Ann rolls oyo łam and half (2 tokens) .", use_inner_text=True)
    # Ann has 21, for which no word is known.
    expect(game.locator(".kw-number-word")).to_have_text(["łi", "ziya ngukunum", "ziya ngukunum"])

    neighbour.set_input_files("[type=file]", PROGRESS)
    expect(story).to_have_text("Ann rolls oyo łam and .", use_inner_text=True)
    expect(game.locator(".kw-grid").get_by_text("half", exact=True)).to_be_hidden()
    expect(game.locator(".kw-last-roll figure").get_by_text("take")).to_be_hidden()
    assert_accessible(game)
    story.get_by_role("button", name="Show the English for łam").click()
    expect(story).to_have_text("Ann rolls oyo łam and half (2 tokens) .", use_inner_text=True)

    button(game, "Play in Awatese").click()
    game.get_by_label("Fade the English").uncheck()
    expect(story).to_have_text(whole, use_inner_text=True)

    qwinto = another_tab(game, neighbour.url.replace("learn.ipynb", "qwinto.ipynb?seed=1"))
    press_main_button(qwinto)
    total = int(qwinto.locator(".kw-q-call > b").text_content())
    expect(qwinto.locator(".kw-number-word")).to_have_text(awatese.lookup(total)[0].word)
