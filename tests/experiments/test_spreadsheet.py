import csv
import io

from kwatlab import Die
from kwatlab.experiments.dice_sets import KWAT_DICE, dice_set
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.spreadsheet import write_csv
from tests.support.real_rolls import add_real


def rows_of(experiment):
    text = write_csv(experiment)
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline="")))


def test_has_a_row_for_each_roll_with_its_source():
    experiment = Experiment(KWAT_DICE)
    add_real(experiment, [("oyo", "łam"), ("xahąx",)])
    experiment.roll()
    assert rows_of(experiment) == [
        ["roll", "source", "acting", "counting"],
        ["1", "real", "oyo", "łam"],
        ["2", "real", "xahąx", ""],
        ["3", "simulated", *experiment.showing],
    ]


def test_text_stays_text_and_numbers_stay_numbers():
    experiment = Experiment(dice_set([Die("=die", ["@SUM(1)", 'a,"b"']), Die("card", [-2, 0])]))
    add_real(experiment, [("@SUM(1)", -2), ('a,"b"', 0)])
    assert [row[2:] for row in rows_of(experiment)] == [
        ["'=die", "card"],
        ["'@SUM(1)", "-2"],
        ['a,"b"', "0"],
    ]


def test_numbered_dice_get_a_total():
    experiment = Experiment(dice_set("red,purple"))
    add_real(experiment, [(3, 4)])
    assert [row[2:] for row in rows_of(experiment)] == [["red", "purple", "total"], ["3", "4", "7"]]
