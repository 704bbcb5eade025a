import pytest

from kwatlab import awatese
from kwatlab.awatese.sounds import pronounce

PUBLISHED_INVENTORY = set("mnŋpbtdkgszhlɬjwrɾ" + "aeiouɐ")
SAID = {known.word: pronounce(known) for known in awatese.ENTRIES}


@pytest.mark.parametrize(
    ("word", "ipa", "certainty"),
    [
        ("kwąt", "[kwɐt]", "published"),
        ("oyo", "/ojo/", "inferred"),
        ("ahą", "/ahɐ/", "inferred"),
        ("ngunłi", "/ŋunɬi/", "inferred"),
        ("řąha", "/rɐha/", "less sure"),
        ("poryą", "/poɾjɐ/", "less sure"),
        ("xahąx", "/sahɐs/", "less sure"),
    ],
)
def test_a_word_says_how_sure_its_pronunciation_is(word, ipa, certainty):
    assert (SAID[word].ipa, SAID[word].certainty) == (ipa, certainty)


def test_only_kwat_is_published():
    assert [w for w, said in SAID.items() if said and said.certainty == "published"] == ["kwąt"]


def test_no_sound_is_invented():
    used = {symbol for said in SAID.values() if said for symbol in said.ipa[1:-1]}
    assert used - {" "} <= PUBLISHED_INVENTORY


def test_other_languages_get_no_pronunciation():
    assert [word for word, said in SAID.items() if said is None] == ["dùùrang", "dyna"]


def test_a_repeated_letter_is_explained_once():
    assert [sound.letter for sound in SAID["xahąx"].sounds] == ["x", "ą"]
