"""Friends play each game to its end on separate phones, and one of them drops out on the way."""

import re
from contextlib import suppress

import pytest
import requests
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from kwatlab import Kwat, Qwinto, QwintoCards
from kwatlab.server.live.friends import parlour
from tests.support.friends import open_table, take_a_seat
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    type_into,
    wait_for_answers,
    wait_until_ready,
)
from tests.support.servers import is_listening, start_kwatlab, wait_until
from tests.support.sweep import sweep_fields

BANNER = ".kw-t-banner"


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


@pytest.fixture
def new_phone(new_page):
    return lambda: new_page(360, 740, reduced_motion=True)


def move_if_asked(phone):
    """The main button rolls, keeps or plays a card, and after a total it passes or misses."""
    if phone.locator(f"{BANNER}[data-mine]").count():
        mine = phone.locator(".kw-primary:not([aria-disabled]):not(.kw-t-after *)")
        # News may take the button away before it is pressed. The caller comes back.
        with suppress(PlaywrightTimeout):
            mine.first.click(timeout=2000)
        wait_for_answers(phone)


def play_until(phones, is_done):
    def step():
        for phone in phones:
            if not is_done():
                move_if_asked(phone)
        return is_done()

    wait_until(step, "the game to get there", seconds=120)


@pytest.mark.usefixtures("kept_tables")
@pytest.mark.parametrize(
    "game",
    [Kwat(players=2, tokens=1, pot=1), Qwinto(players=2), QwintoCards(players=2)],
    ids=lambda game: game.name,
)
def test_a_game_is_played_to_its_end(game, new_page, new_phone, monkeypatch):
    monkeypatch.setattr(parlour, "RELOAD_SECONDS", 0.2)
    with open_table(game) as server:
        lobby, link = server.venue.lobby, server.venue.friends_link
        screen, ann, bo = new_page(reduced_motion=True), new_phone(), new_phone()
        screen.goto(server.venue.hosts_link)
        for phone, name in ((ann, "Ann"), (bo, "Bo")):
            phone.goto(link)
            take_a_seat(phone, name)
        screen.get_by_label("Who starts").select_option(label="Ann")
        tap(screen, "Start the game")
        expect(ann.locator(BANNER)).to_contain_text("Your turn")
        expect(bo.locator(BANNER)).to_contain_text("Waiting for Ann")
        expect(screen.locator(BANNER)).to_contain_text("Waiting for Ann")
        assert screen.get_by_role("group", name=re.compile("hand")).count() == 0
        table = lobby.table

        bo.goto("about:blank")
        expect(screen.get_by_text("Bo is away.")).to_be_visible()
        tap(screen, "Put a bot in for Bo")
        wait_for_answers(screen)
        if isinstance(game, Kwat):
            tap(ann, "Pass")  # A roll might end so short a game before the bot has moved.
            wait_for_answers(ann)
        play_until([ann], lambda: table.players[1].stand_in_moves)
        bo.goto(link)
        wait_until_ready(bo)
        assert not table.players[1].stood_in_for

        play_until([ann, bo], lambda: table.record.result)
        for seat, phone in enumerate((ann, bo)):
            has_won = table.record.result.winners == (seat,)
            expect(phone.locator(BANNER)).to_contain_text("You win!" if has_won else "win")
            assert_no_sideways_scroll(phone)
        bo.get_by_role("link", name="Review the game").click()
        wait_until_ready(bo)
        expect(bo.get_by_role("slider")).to_have_value(str(table.record.turns))
        if not isinstance(game, Kwat):
            expect(bo.get_by_role("button", name="Bo", exact=True, pressed=True)).to_be_visible()
        tap(screen, "Change the players or the game")
        expect(ann.get_by_text("You have a seat, Ann")).to_be_visible()


def test_a_games_page_asks_then_opens_a_table_with_its_rules(new_page, new_phone, tmp_path):
    with start_kwatlab(env={"XDG_DATA_HOME": str(tmp_path)}) as server:
        host, phone = new_page(reduced_motion=True), new_phone()
        host.goto(server.dashboard_url("kwat") + "?players=2&tokens=7")
        wait_until_ready(host)
        host.get_by_role("link", name="Play with friends").click()
        expect(host.get_by_text("local network")).to_be_visible()
        start = host.url
        assert not (tmp_path / "kwatlab").exists(), "nothing opens until the host says so"
        tap(host, "Rehearse on this computer only")
        take_a_seat(host, "Hal")
        tap(host, "House rules")
        expect(host.get_by_label("Tokens each")).to_have_value("7")
        assert "Tokens in the pot" in sweep_fields(host)
        type_into(host.get_by_label("Tokens in the pot"), "lots")
        tap(host, "Start the game")
        expect(host.get_by_role("alert")).to_contain_text("The pot must be a whole number")
        type_into(host.get_by_label("Tokens in the pot"), "12")
        tap(host, "Redesign the game")
        host.get_by_label("unequal tokens").click()
        wait_for_answers(host)
        type_into(host.get_by_label("1st", exact=True), "3")
        host.keyboard.press("Tab")
        assert_accessible(host)

        address = f"http://{host.locator('.kw-entrance-address').inner_text()}/"
        assert requests.get(f"{address}voila/render/x.ipynb", timeout=30).status_code == 404
        phone.goto(address)
        type_into(phone.get_by_label("Table code"), host.locator(".kw-entrance-code").inner_text())
        phone.keyboard.press("Enter")
        wait_until_ready(phone)
        assert sweep_fields(phone) == {"Your name"}
        type_into(phone.get_by_role("textbox", name="Your name"), "HAL")
        phone.keyboard.press("Enter")
        expect(phone.get_by_role("alert")).to_contain_text("already called")
        take_a_seat(phone, "<b>Al</b>")
        tap(phone, "House rules")
        expect(phone.get_by_label("Tokens in the pot")).to_have_value("12")
        expect(phone.get_by_label("Tokens in the pot")).to_be_disabled()
        tap(phone, "Redesign the game")
        expect(phone.get_by_label("1st", exact=True)).to_have_value("3")
        assert_accessible(phone)
        assert_no_sideways_scroll(phone)

        host.goto(start)
        tap(host, "Close the table")
        expect(phone.get_by_text("The host has closed the table")).to_be_visible()
        assert not is_listening(address)
        assert not list((tmp_path / "kwatlab/tables").iterdir())
        assert "Traceback" not in server.log, server.log
