import pytest

from kwatlab import D6, Die, KwatlabError
from kwatlab.experiments.dice_sets import dice_set
from kwatlab.experiments.typed import LONGEST_TEXT, example, read_rolls

WEATHER = Die("sky", ["light rain", "light", "Sun"])


@pytest.mark.parametrize(
    ("dice", "text", "rolls"),
    [
        ("kwat", " OYO lam,\r\nxahax;; zerą mwi,", [("oyo", "łam"), ("xahąx",), ("zerą", "mwi")]),
        ("1d6", "1 2, 6", [(1,), (2,), (6,)]),
        ("red,purple", "3\t4\n6 6", [(3, 4), (6, 6)]),
        (
            [WEATHER, D6],
            "light rain 2, light 3, sun 4",
            [("light rain", 2), ("light", 3), ("Sun", 4)],
        ),
    ],
)
def test_reads_rolls_as_people_type_them(dice, text, rolls):
    assert read_rolls(text, dice_set(dice)) == rolls


@pytest.mark.parametrize("dice", ["kwat", "1d6", "3d6", WEATHER, Die("one-sided die", ["up"])])
def test_the_example_is_two_rolls(dice):
    assert len(read_rolls(example(dice_set(dice)), dice_set(dice))) == 2


@pytest.mark.parametrize(
    ("dice", "text", "message"),
    [
        ("kwat", "oyo łam, oyo lamb", "roll 2, “oyo lamb”. “lamb” is not on the dice"),
        ("kwat", "oyo", "needs a counting face"),
        ("kwat", "łam", "acting face is missing"),
        ("kwat", " , ", "at least one roll"),
        ("kwat", ["zerą"], "as text"),
        ("2d6", "3 7", "“7” is not on the die"),
        ("2d6", "3,4", "A roll is 2 faces"),
        ("2d6", "3 4 5", "A roll is 2 faces"),
        pytest.param("1d6", "1 " * LONGEST_TEXT, "smaller lots", id="too long"),
    ],
)
def test_a_bad_entry_is_named(dice, text, message):
    with pytest.raises(KwatlabError, match=message):
        read_rolls(text, dice_set(dice))
