"""Tests get the same luck on every run, and users never do."""

import os
import re
import sys

import fixed_luck

from kwatlab import Kwat, play
from tests.support.commands import run_to_success
from tests.support.dashboards import REPOSITORY
from tests.support.servers import next_luck

DRAWS = """
import secrets
from kwatlab import Kwat, play
from kwatlab.classroom.door_codes import new_door_code
print(play(Kwat(tokens=30)).moves)
print([new_door_code() for _ in range(9)])
print(secrets.token_hex())
"""
SOURCE_OF_LUCK = re.compile(
    r"^import random$|^from (?:random|secrets|uuid) import .*|\bsecrets\.[a-z_]+(?=\()|"
    r"\burandom|\b(?:default_rng|SeedSequence|SFC64|PCG64)\(\)",
    re.MULTILINE,
)
KNOWN = {
    # fixed_luck answers for these.
    *("from random import Random", "secrets.choice", "secrets.randbelow"),
    # These make keys and ids, on which no result depends.
    *("secrets.token_bytes", "secrets.token_hex", "secrets.token_urlsafe"),
    *("from secrets import token_hex", "from uuid import uuid4", "urandom"),
    "secrets.compare_digest",
}


def agreement(env, other_env):
    """Whether two processes drew the same game, the same codes and the same key."""
    runs = (run_to_success(sys.executable, "-c", DRAWS, env=one) for one in (env, other_env))
    return [one == other for one, other in zip(*map(str.splitlines, runs), strict=True)]


def test_a_process_that_a_test_starts_has_the_same_luck_and_keys_of_its_own():
    assert agreement(os.environ, os.environ) == [True, True, False]


def test_two_servers_of_one_test_have_different_luck():
    assert agreement(*({**os.environ, "LUCK": next_luck()} for _ in range(2))) == [False] * 3


def test_a_users_process_has_fresh_luck():
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    assert agreement(plain, plain) == [False] * 3


def test_games_differ_within_a_test_and_repeat_in_the_next():
    first, second = (play(Kwat(tokens=30)).moves for _ in range(2))
    fixed_luck.restart("test")
    assert play(Kwat(tokens=30)).moves == first != second


def test_the_package_has_no_other_source_of_luck():
    sources = (path.read_text(encoding="utf-8") for path in REPOSITORY.glob("kwatlab/**/*.py"))
    assert {found for source in sources for found in SOURCE_OF_LUCK.findall(source)} == KNOWN
