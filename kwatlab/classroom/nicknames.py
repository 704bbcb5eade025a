"""What a pupil is called: a nickname that is given, and perhaps a name that is typed."""

import secrets
import unicodedata
from collections.abc import Collection
from itertools import product

from kwatlab.core.errors import BadSetting

LONGEST_NAME = 60

# No word here may be one that a class could use to tease.
_ADJECTIVES = """Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Coral Cosmic Curious
    Daring Deft Eager Emerald Friendly Gallant Gentle Golden Happy Jade Jolly Keen Kind Lively
    Lucky Lunar Merry Mighty Nimble Noble Plucky Scarlet Silver Starry Steady Sunny Swift Wise"""
_ANIMALS = """Alpaca Badger Bison Cheetah Condor Crane Dolphin Dove Eagle Egret Falcon Finch Fox
    Gazelle Gecko Hare Hawk Heron Ibis Jaguar Kestrel Koala Lark Leopard Lion Lynx Marten Orca Otter
    Owl Panda Penguin Puffin Puma Raven Robin Swan Tiger Wren Zebra"""
_NICKNAMES = [" ".join(pair) for pair in product(_ADJECTIVES.split(), _ANIMALS.split())]


def new_nickname(taken: Collection[str]) -> str:
    """One that nobody in the class has. `taken` holds all of theirs."""
    free = [nickname for nickname in _NICKNAMES if nickname not in taken]
    return secrets.choice(free) if free else f"{secrets.choice(_NICKNAMES)} {len(taken) + 1}"


def tidy_name(typed: str) -> str:
    """A name on one line, without the characters that would turn its neighbours' text around."""
    kept = (one for one in " ".join(typed.split()) if one.isprintable() or one in "\u200c\u200d")
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def check_name(typed: str) -> str:
    """A typed name, tidied, or an error if it is too long."""
    if len(name := tidy_name(typed)) > LONGEST_NAME:
        raise BadSetting(f"A name can have up to {LONGEST_NAME} letters. Shorten it.")
    return name
