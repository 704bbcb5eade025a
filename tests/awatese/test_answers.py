import unicodedata

import pytest

from kwatlab import awatese
from kwatlab.awatese.answers import accent_slips


@pytest.mark.parametrize(
    ("typed", "expected", "verdict"),
    [
        ("łam", "łam", "right"),
        ("  Ł AM\u200b\n", "łam", "right"),
        ("ziyamwi", "ziya mwi", "right"),
        ("lam", "łam", "accents"),
        ("rąha", "řąha", "accents"),
        ("ořo", "oro", "accents"),
        ("rahi", "řąha", "wrong"),
        ("ła", "łam", "wrong"),
        (" ", "łam", "wrong"),
    ],
)
def test_verdicts(typed, expected, verdict):
    assert awatese.check(typed, expected) == verdict


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_word_fits_itself_however_it_is_composed_and_no_other(form):
    for known in awatese.ENTRIES:
        typed = unicodedata.normalize(form, known.word.upper())
        fits = {other.word: awatese.check(typed, other.word) for other in awatese.ENTRIES}
        assert {word: v for word, v in fits.items() if v != "wrong"} == {known.word: "right"}


@pytest.mark.parametrize(
    ("typed", "expected", "marked"),
    [
        ("Ra\u0328ha", "řąha", "[ř]ąha"),
        ("ziya  li", "ziya łi", "ziya [ł]i"),
        ("l\u0337ąm", "łam", "[ł][a]m"),
    ],
)
def test_slips_are_pointed_out_letter_by_letter(typed, expected, marked):
    slips = accent_slips(typed, expected)
    assert "".join(f"[{sign}]" if slipped else sign for sign, slipped in slips) == marked
