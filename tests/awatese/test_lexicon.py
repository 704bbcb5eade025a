import unicodedata

import pytest

from kwatlab import ACTING_DIE, COUNTING_DIE, KwatlabError, awatese
from kwatlab.awatese.lexicon import LOOK_ALIKES
from kwatlab.core.text import fold

FACES = [*ACTING_DIE.faces, *COUNTING_DIE.faces]


def test_the_faces_have_their_published_glosses():
    assert {side: awatese.entry(side).gloss for side in FACES} == {
        "oyo": "take",
        "rahi": "put",
        "řąha": "give",
        "poryą": "offer thanks",
        "xahąx": "go around",
        "zerą": "push",
        "mwi": "one",
        "řą": "two",
        "łi": "three",
        "łam": "half",
        "nanarą": "all, every",
        "pełinat": "nothing",
    }


def test_the_faces_and_only_they_have_an_effect():
    assert [known.word for known in awatese.ENTRIES if known.effect] == FACES


def test_numbers_run_to_19_and_are_second_hand_above_3():
    numbers = {known.number: known for known in awatese.ENTRIES if known.number}
    assert list(numbers) == list(range(1, 20))
    assert [n for n in numbers if numbers[n].source.second_hand] == list(range(4, 20))
    assert (numbers[11].word, numbers[11].gloss) == ("ziya mwi", "eleven")
    assert (numbers[19].word, numbers[19].gloss) == ("ziya ngukunum", "nineteen")


def test_two_names_are_not_awatese():
    others = {e.word: e.language for e in awatese.ENTRIES if e.language != "Awatese"}
    assert others == {"dùùrang": "Ngigu", "dyna": "Bilemã"}


def test_words_are_composed_and_differ_even_without_accents():
    words = [known.word for known in awatese.ENTRIES]
    assert all(unicodedata.is_normalized("NFC", word) for word in words)
    assert len(set(map(fold, words))) == len(words) == 35
    assert {word for group in LOOK_ALIKES for word in group} <= set(words)


def test_entry_takes_any_case_or_composition():
    assert awatese.entry(unicodedata.normalize("NFD", " ŘĄHA ")).gloss == "give"


def test_an_unknown_word_points_to_lookup():
    with pytest.raises(KwatlabError, match=r"“give” is not in the lexicon.*lookup"):
        awatese.entry("give")
