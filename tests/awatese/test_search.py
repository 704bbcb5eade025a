import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab import awatese
from kwatlab.core.text import fold


def words(text):
    return [known.word for known in awatese.lookup(text)]


@pytest.mark.parametrize("known", awatese.ENTRIES, ids=lambda known: fold(known.word))
def test_every_entry_is_found_in_either_language(known):
    word = known.word
    for typed in (word, fold(word), unicodedata.normalize("NFD", word), f"  {word.upper()} "):
        assert awatese.lookup(typed)[0] is known
    assert awatese.lookup(known.gloss)[0].gloss == known.gloss


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("porya", ["poryą"]),
        ("thanks", ["poryą"]),
        ("every", ["nanarą"]),
        ("ra", ["řą", "rahi", "řąha"]),
        ("řą", ["řą", "řąha", "rahi"]),
        ("nothing", ["pełinat", "zerą"]),
        ("six", ["ngunim", "ziya ngunim"]),
        ("stones", ["dùùrang", "dyna"]),
        ("receive", ["poryą"]),
        ("Ro", ["řąha"]),
        ("po", ["poryą"]),
        ("diamond", ["łam"]),
        ("triangle", ["nanarą"]),
        ("blank", ["zerą", "pełinat"]),
        ("two dots", ["řą"]),
        ("dot", ["mwi", "řą", "łi"]),
        ("17", ["ziya ngunrą"]),
        (7, ["ngunrą"]),
    ],
)
def test_the_best_match_comes_first(typed, best):
    assert words(typed)[: len(best)] == best


def test_english_matches_only_from_the_start_of_a_word():
    assert words("one") == ["mwi"]


@pytest.mark.parametrize("typed", ["", "  ", "\u0328", "20", "None", ".*", "elephant"])
def test_nothing_is_made_up(typed):
    assert words(typed) == []


@given(st.text(max_size=4))
def test_composition_never_matters(typed):
    assert words(unicodedata.normalize("NFD", typed)) == words(unicodedata.normalize("NFC", typed))
