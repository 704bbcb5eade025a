"""The commands in a Windows console, which Wine draws on a pseudo-terminal."""

import re

import pexpect

from tests.support.servers import is_listening
from tests.wine.windows import KWATLAB

ENTER = "\r"
CURSOR_HOME = "\033[H"


def in_a_console(*arguments):
    program, *rest = *KWATLAB, *arguments
    return pexpect.spawn(program, rest, encoding="utf-8", timeout=180, dimensions=(50, 200))


def assert_ends_well(console):
    console.expect(pexpect.EOF)
    assert "Traceback" not in console.before, console.before
    assert console.wait() == 0


def test_awatese_letters_are_typed_and_shown():
    with in_a_console("play", "kwat", "--bots=human", "--names=Łucja,Bo,Cy") as console:
        console.expect_exact("Łucja, roll")
        console.send(f"řąha łi{ENTER}")
        console.expect_exact("1. Łucja rolls řąha łi")
        console.send(f"quit{ENTER}")
        assert_ends_well(console)


def test_a_hand_of_cards_is_wiped_from_a_shared_screen():
    with in_a_console("play", "qwinto-cards", "--players=2", "--bots=human", "--seed=1") as console:
        console.expect_exact("nobody else is looking")
        console.send(ENTER)
        console.expect_exact("Your hand: purple 5")
        console.send(f"quit{ENTER}")
        console.expect_exact(CURSOR_HOME)
        assert_ends_well(console)


def test_ctrl_c_stops_a_class():
    options = ("--no-browser", "--ip=127.0.0.1", "--port=0", "--pupils=1", "--data=klasa")
    with in_a_console("class", *options) as console:
        console.expect_exact("Press Ctrl+C to stop.")
        url = re.search(r"http://127\.0\.0\.1:\d+/", console.before)[0]
        assert is_listening(url)
        console.sendintr()
        assert_ends_well(console)
    assert not is_listening(url)
