"""Nobody loses work: the shelf's real JavaScript, on real boards."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kwatlab import Qwinto, play
from kwatlab.games import saves
from tests.support.pages import press_main_button, run_all_cells, wait_until_ready
from tests.support.plain_host import (
    ORIGIN,
    Device,
    earlier_work,
    press,
    reload,
    reopen,
    set_hidden,
    settled,
    storage,
)

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = json.loads((SAMPLES / "browser-storage-v1.json").read_text(encoding="utf-8"))
PROGRESS = "kwatlab:awatese:progress"


@pytest.fixture
def new_device(new_page):
    return lambda: Device(new_page(width=360, reduced_motion=True).context)


@pytest.fixture
def device(new_device):
    return new_device()


def roll(tab, times=1):
    for _ in range(times):
        tab.locator(".kw-primary").first.click()
        settled(tab)


def upload(tab, label, text):
    file = {"name": "work.json", "mimeType": "application/json", "buffer": text.encode()}
    tab.get_by_label(label, exact=True).set_input_files(file)


def downloaded(tab, name):
    with tab.expect_download() as download:
        press(tab, name)
    return download.value.path().read_text(encoding="utf-8")


def predict(tab):
    press(press(tab, "Next: Predict"), "One more")
    tab.get_by_label("Why do you think so?").press_sequentially("Luck")
    press(tab, "Lock my prediction")


def type_real_rolls(tab, text):
    press(tab, "Add real rolls")
    tab.locator("textarea").press_sequentially(text)


def fill_shelf(tab, pieces, **label):
    text = json.dumps({"shelved": 1, "owner": "kwatlab:other:0", **label}, separators=(",", ":"))
    tab.evaluate(
        "([n, text]) => { while (n--) localStorage[`kwatlab:piece:${n}`] = text }",
        [pieces, text + "\n{}"],
    )


def test_a_reload_writes_nothing_and_finds_the_work_of_another_tab(device):
    first, second = set_hidden(device.open("lesson"), True), device.open("lesson")
    assert storage(first) == {}
    predict(second)
    stored = storage(second)
    second.close()
    expect(reload(first).locator(".kw-slip")).to_contain_text("Locked in")
    assert storage(first) == stored


def test_a_stale_tab_catches_up_and_one_that_diverges_keeps_both(device):
    first, second = device.open("kwat"), device.open("kwat")
    roll(first)
    expect(second.locator(".kw-turn")).to_have_text("Turn 1 of 1")
    set_hidden(second, True)
    roll(first, 2)
    roll(second)
    expect(second.locator(".kw-note")).to_contain_text("Both are kept")
    expect(earlier_work(second)).to_contain_text(["Turn 2", "Turn 3"])


def test_real_rolls_outlast_a_reload_as_a_draft_and_two_changes_of_dice(device):
    tab = device.open("dice")
    type_real_rolls(tab, "oyo łam, xahąx")
    expect(reload(tab).locator("textarea")).to_have_value("oyo łam, xahąx")
    for name in ("Add these rolls", "Ordinary", "Kwąt"):
        press(tab, name)
    expect(earlier_work(reload(tab))).to_have_count(1)
    reopen(tab, earlier_work(tab))
    assert device.boards[tab].real_rolls == 2


def test_a_review_stays_at_its_choice_and_a_finished_game_outlasts_a_branch(device):
    finished = play(Qwinto(1), "random", seed=1)
    tab = device.open("qwinto")
    upload(tab, "Load", json.dumps(json.loads(saves.dumps(finished)) | {"bots": [None]}))
    press(tab, "Review")
    press(tab, "Show turn")
    at_choice = device.boards[tab].scene
    again = device.boards[reload(tab)].scene
    assert at_choice["hint"]
    assert [again[key] == at_choice[key] for key in ("hint", "review", "sheets")] == [True] * 3
    press(tab, "Play on from here")
    press(tab, "Hint")
    reopen(tab, earlier_work(reload(tab)).filter(has_text="Finished"))
    assert device.boards[tab].record.moves == finished.moves


def test_a_bot_still_waits_after_a_reload_and_undo_outlasts_its_move(device):
    device.context.clock.install()
    tab = device.open("kwat", "bots=human,roller,roller&seed=1")
    roll(tab, 3)
    whole = device.boards[tab].record
    tab.get_by_label("Turn", exact=True).press("Home")
    for name in ("Step forward", "Play on from here"):
        press(settled(tab), name)
    reload(tab).clock.run_for(5000)
    assert device.boards[settled(tab)].record.turns == 1
    other = whole.after(0).extend(["oyo mwi", "rahi mwi"])
    assert other.after(1) != whole.after(1)
    upload(tab, "Load", saves.dumps(other))
    expect(tab.locator(".kw-turn")).to_have_text("Turn 2 of 2")
    press(tab, "Let the bot play")
    press(tab, "Undo")
    # The bots are free again, and may have moved since.
    assert device.boards[reload(tab)].record.after(1) == whole.after(1)


def test_the_address_follows_a_lesson_and_a_restart_is_a_second_attempt(device):
    tab = device.open("lesson", "tokens=4")
    press(tab, "Your answers")
    upload(tab, "Open a file", (SAMPLES / "answers-v1.json").read_text(encoding="utf-8"))
    expect(tab).not_to_have_url(f"{ORIGIN}/lesson?tokens=4")
    table = device.boards[tab].lesson.table
    press(tab, "Start again")
    press(tab, "Next: Predict")
    tab.get_by_label("Why do you think so?").press_sequentially("Luck")
    expect(reload(tab).get_by_label("Why do you think so?")).to_have_value("Luck")
    assert device.boards[tab].lesson.table == table
    expect(earlier_work(tab)).to_contain_text(["Attempt 2: 0 answers", "Attempt 1"])
    assert device.boards[device.open("lesson", "tokens=4", tab)].lesson.table.tokens == 4
    expect(press(tab, "Next: Predict").get_by_label("Why do you think so?")).to_have_value("")


def test_the_odds_lab_keeps_its_set_ups(device):
    tab = device.open("odds", "a.players=2&a.tokens=2&b.players=2&b.tokens=1")
    setups = device.boards[tab].setups
    for count in (1, 2):
        tab.get_by_label("Two set-ups").click()
        expect(tab.get_by_role("region", name="Set-up B")).to_have_count(count - 1)
        expect(tab.get_by_label("Two set-ups")).to_be_checked(checked=count == 2)
        assert device.boards[settled(tab)].setups == setups[:count]
    tab.get_by_label("Two set-ups").click()
    assert device.boards[reload(settled(tab))].setups == setups[:1]
    tab.get_by_label("Two set-ups").click()
    assert device.boards[settled(tab)].setups == setups


def test_one_file_moves_everything_and_one_button_erases_it(new_device):
    old, new = new_device(), new_device()
    progress = json.loads((SAMPLES / "progress-v1.json").read_text(encoding="utf-8"))
    first, *later = progress["answers"]
    here, there = old.open("kwat"), new.open("kwat")
    for tab, answers in ((here, later), (there, [first])):
        roll(tab, 2)
        kept = [PROGRESS, json.dumps(progress | {"answers": answers})]
        tab.evaluate("([key, text]) => localStorage[key] = text", kept)
        earlier_work(tab)
    backup = downloaded(here, "Back up everything")
    upload(there, "Restore", backup[:-9])
    expect(there.locator(".kw-error")).to_contain_text("not a whole backup")
    for restored in ("1 piece and word progress", "is here already"):
        upload(there, "Restore", backup)
        expect(there.locator(".kw-note")).to_contain_text(restored)
    assert json.loads(storage(there)[PROGRESS])["answers"] == progress["answers"]
    reopen(there, earlier_work(there).last)
    assert new.boards[there].record == old.boards[here].record
    assert saves.loads(downloaded(here, "Download Turn 2"))[0] == old.boards[here].record

    other = new.open("kwat")
    earlier_work(there)
    press(there, "Erase this device")
    with there.expect_navigation():
        there.get_by_role("button", name="Erase everything").click()
    expect(other.locator(".kw-turn")).to_have_text("Turn 0 of 0")
    assert storage(settled(there)) == {}


def test_a_full_shelf_drops_a_game_but_asks_about_anything_else(device):
    tab = device.open("kwat")
    fill_shelf(tab, 300, title="Answers")
    roll(tab)
    expect(tab.locator(".kw-error")).to_contain_text("storage is full")
    earlier_work(tab)
    for name in ("From other pages (300)", "Delete Answers"):
        press(tab, name)
    tab.get_by_role("button", name="Delete", exact=True).click()
    expect(tab.locator(".kwatlab")).not_to_contain_text("storage is full")
    assert device.boards[reload(tab)].record.turns == 1
    predict(device.open("lesson", tab=tab))
    owners = [json.loads(text.split("\n")[0])["owner"] for text in storage(tab).values()]
    assert (
        sorted(owner.split(":")[1] for owner in owners) == ["lesson-first-turn"] + ["other"] * 299
    )


def test_blocked_storage_is_said_and_play_goes_on(device):
    device.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    )
    tab = device.open("kwat")
    roll(tab, 2)
    expect(tab.locator(".kw-earlier")).to_contain_text("not storing your work")
    assert device.boards[tab].record.turns == 2


def test_work_from_a_newer_release_is_left_as_it_is(device):
    tab = device.open("kwat")
    key, newer = (
        device.boards[tab].scene["storageKey"] + "?",
        '{"format":"kwatlab-game","version":9}',
    )
    tab.evaluate("([key, text]) => localStorage[key] = text", [key, newer])
    expect(reload(tab).locator(".kw-error")).to_contain_text("newer kwatlab")
    roll(tab)
    assert storage(tab)[key] == newer


def test_all_that_the_first_release_stored_is_on_the_shelf_whole(device):
    tab = device.open("pad")
    tab.evaluate("(old) => Object.assign(localStorage, old.local)", RELEASED)
    tab.evaluate("(old) => Object.assign(sessionStorage, old.tab)", RELEASED)
    pages = {"roller": "dice", "qwinto-pad": "pad", "lesson": "lesson", "pool": "pool"}
    for key, text in RELEASED["tab"].items():
        kind = key.split(":")[1]
        name = pages.get(kind) or pages.get(kind.split("-")[0], kind)
        board = device.boards[device.open(name, key.partition("?")[2], tab)]
        resumed = board._work().text()
        board._resume(text)
        assert resumed == board._work().text(), key
    assert RELEASED["local"].items() <= storage(tab).items()

    copies = {*RELEASED["tab"].values(), *(t for k, t in RELEASED["local"].items() if "?" in k)}
    earlier_work(device.open("kwat", tab=tab))
    press(tab, "From other pages")
    expect(earlier_work(tab)).to_have_count(len(copies))


def test_work_that_the_browser_has_no_room_for_is_said_and_play_goes_on(device):
    tab = device.open("dice")
    tab.evaluate(
        """() => {
            for (let size = 2 ** 22; size >= 1024; size /= 2) {
                try { localStorage[size] = "x".repeat(size) } catch {}
            }
        }"""
    )
    press(tab, "Add real rolls")
    tab.locator("textarea").focus()
    tab.keyboard.type("rahi nanarą, ")
    for key in ["Control+a", "Control+c", "Control+v", "Control+v"] * 10:
        tab.keyboard.press(key)
    press(tab, "Add these rolls")
    expect(tab.locator(".kw-earlier")).to_contain_text("storage is full")
    assert device.boards[tab].real_rolls == 2**10


def test_a_notebook_keeps_its_pieces_when_its_cell_runs_again(open_in_lab):
    page = open_in_lab("from kwatlab import KwatStepper\nKwatStepper()")
    address = page.url
    press_main_button(page)
    page.get_by_role("button", name="New game").click()
    page.locator(".kw-setup .kw-primary").click()
    expect(page.locator(".kw-turn")).to_have_text("Turn 0 of 0")
    page.locator(".kwatlab").evaluate("(old) => old.dataset.old = ''")
    run_all_cells(page)
    expect(page.locator(".kwatlab[data-old]")).to_have_count(0)
    wait_until_ready(page)
    reopen(page, earlier_work(page).filter(has_text="Turn 1"))
    expect(page.locator(".kw-turn")).to_have_text("Turn 1 of 1")
    assert page.url == address


def test_undo_brings_back_what_was_typed_and_closes_its_message(device):
    tab = device.open("dice")
    roll(tab)
    type_real_rolls(tab, "oyo łi")
    press(press(tab, "Ordinary"), "Undo")
    expect(tab.locator("textarea")).to_have_value("oyo łi")
    expect(tab.locator(".kw-note")).to_have_count(0)
    expect(earlier_work(reload(tab))).to_have_count(1)
    expect(tab.locator("textarea")).to_have_value("oyo łi")


def test_the_word_trainer_backs_up_and_erases_the_whole_device(device):
    roll(game := device.open("kwat"))
    pieces = storage(game)
    tab = press(device.open("learn"), "Everything on this device")
    assert json.loads(downloaded(tab, "Back up everything"))["stored"].items() >= pieces.items()
    press(tab, "Erase this device")
    with tab.expect_navigation():
        tab.get_by_role("button", name="Erase everything").click()
    assert not storage(settled(tab)).keys() & pieces.keys()
