"""The kinds of table that classes keep, each with what it holds."""

import pytest

from kwatlab import Die, KwatlabError
from kwatlab.experiments.dice_sets import dice_set
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.reading import read_dice
from kwatlab.experiments.reading.readings import ChoiceNeeded
from kwatlab.experiments.tallies import tallies_for
from tests.support.spreadsheets import xlsx

COIN = Die("coin", ["heads", "tails"])
D8 = Die("octahedron", list(range(1, 9)))
ONE_DIE = {1: 1, 3: 1, 4: 2, 6: 1}
SIX_COUNTS = {1: 4, 2: 7, 3: 5, 4: 3, 5: 6, 6: 5}
SMALL_COUNTS = {1: 3, 2: 2, 3: 1, 4: 4, 5: 2, 6: 3}
TOTALS = {3: 1, 7: 2, 12: 1}
ACTING = {"oyo": 2, "rahi": 1}

# A slash with spaces round it ends a row.
FITTING = [
    ("1d6", ONE_DIE, [
        "Trial,Result / 1,4 / 2,4 / 3,6 / 4,1 / 5,3",
        "Roll,Result / 1,4 / 2,4 / 3,6 / 4,1 / 5,3",
        "Roll #,Number rolled / 1,4 / 2,4 / 3,6 / 4,1 / 5,3 / 6, / 7,",
        "Versuch;Augenzahl / 1;4 / 2;4 / 3;6 / 4;1 / 5;3 / Summe;18",
        "Nimi,Tulos / Aino,4 / Eero,4 / Ilo,6 / Max,1 / Ulla,3 / Yhteensä,18",
        "Class 7 /  / Name,Age,Score / A,5,4 / B,6,4 / C,5,6 / D,5,1 / E,6,3 / Mean,5.4,3.6",
        ",x / 0,4 / 1,4 / 2,6 / 3,1 / 4,3",
        "目 / 4 / 4 / 6 / 1 / 3",
        "Ann,4 / Bo,4 / Cy,6 / Di,1 / Ed,3",
        "Ann,4,4,6 / Bo,1,3",
        "Timestamp,First roll,Second roll,Third roll / 1/2/2026 9:00,4,4,6 / 1/2/2026 9:01,1,3,",
        "Aika;Heitto 1;Heitto 2;Heitto 3 / 9.00;4;4;6 / 9.01;1;3;-",
        "Name,Trial 1,Trial 2,Trial 3,Total / Ann,4,4,6,14 / Bo,1,3,,4",
        "Name,1,2,3 / Ann,4,4,6 / Bo,1,3,",
        'Name,Your rolls / Ann,"4, 4, 6" / Bo,1 3',
        "Roll,1,2,3,4,5 / Result,4,4,6,1,3",
        "Trial,Result,Trial,Result / 1,4,4,1 / 2,4,5,3 / 3,6,6,",
        "Team,One,Three,Four,Six / A,1,1,2,1",
        "die,note / 4,a / 4,b / 6,c / 1,d / 3,e",
    ]),
    ("1d6", SIX_COUNTS, [
        '"Number";"Frequency" / 1;4 / 2;7 / 3;5 / 4;3 / 5;6 / 6;5',
        "roll,count / 2,7 / 5,6 / 3,5 / 6,5 / 1,4 / 4,3",
        ",roll / 2,7 / 5,6 / 3,5 / 6,5 / 1,4 / 4,3",
        "Silmäluku;Kpl;% / 1;4;13,3 / 2;7;23,3 / 3;5;16,7 / 4;3;10 / 5;6;20 / 6;5;16,7 / Yht.;30;",
        "Face,Observed,Expected / 1,4,5 / 2,7,5 / 3,5,5 / 4,3,5 / 5,6,5 / 6,5,5 / Total,30,30",
        "Face,Ann,Bo,Total / 1,1,3,4 / 2,3,4,7 / 3,5,0,5 / 4,1,2,3 / 5,3,3,6 / 6,2,3,5",
        "Face,Group 1,Group 2 / 1,1,3 / 2,3,4 / 3,5, / 4,1,2 / 5,3,3 / 6,2,3",
        "Score,Tally / 1,IIII / 2,IIII/ II / 3,卌 / 4,||| / 5,卌 I / 6,IIIII",
        "1,4 / 2,7 / 3,5 / 4,3 / 5,6 / 6,5",
        "1: 4 / 2: 7 / 3: 5 / 4: 3 / 5: 6 / 6: 5",
        "1,2,3,4,5,6 / 4,7,5,3,6,5",
        "Dice / Team,1,2,3,4,5,6,Total / A,4,0,5,1,3,2,15 / B,,7,0,2,3,3,15 / All,4,7,5,3,6,5,30",
        "Name,1s,2s,3s,4s,5s,6s / Ann,4,7,5,3,6,5",
        "⚀,⚁,⚂,⚃,⚄,⚅ / 4,7,5,3,6,5",
        "Share,Count,Face / 13%,4,1 / 23%,7,2 / 17%,5,3 / 10%,3,4 / 20%,6,5 / 17%,5,6",
        "Face,Count,% / 1,4,13% / 2,7, / 3,5, / 4,3, / 5,6, / 6,5, / ,30,100% / Mean,5,17%",
        "Face,1,2,3,4,5,6 / Count,4,7,5,3,6,5 / Share,13%,23%,17%,10%,20%,17%",
        "Luck,1s,2s,3s,4s,5s,6s / 17%,4,7,5,3,6,5",
    ]),
    ("1d6", SMALL_COUNTS, [
        "Score,Tally,Frequency / 1,III,3 / 2,II,2 / 3,I,1 / 4,IIII,4 / 5,II,2 / 6,III,3",
        "Augenzahl;Häufigkeit / 1;3 / 2;2 / 3;1 / 4;4 / 5;2 / 6;3",
        "Грань;Частота / 1;3 / 2;2 / 3;1 / 4;4 / 5;2 / 6;3",
        "roll,result,count / 1,6,3 / 2,5,2 / 3,1,3 / 4,2,2 / 5,3,1 / 6,4,4",
        "Six,Five,Four,Three,Two,One,Team / 3,2,4,1,2,3E+00,A",
        "x,f / 1,3 / 2,2 / 3,1 / 4,4 / 5,2 / 6,3",
        "Face,Count / one,3 / two,2 / three,1 / four,4 / five,2 / six,3",
        "Name,No. of 1s,No. of 2s,No. of 3s,No. of 4s,No. of 5s,No. of 6s / A,3,2,1,4,2,3",
        "die,count / 1,3 / 2,2 / 3,1 / 4,4 / 5,2 / 6,3",
        "Group,One,Two,Three,Four,Five,Six / A,2,1,1,1,1,1 / B,1,1,,3,1,2",
        "Gruppe;Eins;Zwei;Drei;Vier;Fünf;Sechs / 1;3;2;1;4;2;3",
        "Face,1,2,3,4,5,6 / Count,3,2,1,4,2,3",
        "Score,1,2,3,4,5,6 / Tally,III,II,I,IIII,II,III / Frequency,3,2,1,4,2,3",
    ]),
    ("2d6", TOTALS, [
        "Roll 1,Roll 2,Total / 3,4,7 / 6,6,12 / 1,2,3 / 5,2,7",
        "n,die1,die2,sum / 1,3,4,7 / 2,6,6,12 / 3,1,2,3 / 4,5,2,7 / Total,15,14,29",
        "Nro;Punainen;Sininen;Yht / 1;3;4;7 / 2;6;6;12 / 3;1;2;3 / 4;5;2;7",
        "Lancer;Dé 1;Dé 2 / 1;3;4 / 2;6;6 / 3;1;2 / 4;5;2",
        "3,4,7 / 6,6,12 / 1,2,3 / 5,2,7",
        "die 1,die 2,die 1,die 2 / 3,4,6,6 / 1,2,5,2",
        "die 1,3,6,1,5 / die 2,4,6,2,2",
        "Name,Dice / Ann,3+4 / Bo,6 6 / Cy,1+2 / Di,5 2",
        "die 1,die 2,count / 3,4,2 / 6,6,1 / 1,2,1",
        "Sum,Frequency / 1,0 / 3,1 / 7,2 / 12,1",
        "Silmät,Kpl / 3,1 / 7,2 / 12,1",
        "Trial,Total / 1,7 / 2,12 / 3,3 / 4,7",
        "7 / 12 / 3 / 7",
        "Total,2,3,4,5,6,7,8,9,10,11,12 / Count,0,1,0,0,0,2,0,0,0,0,1",
        ",1,2,3,4,5,6 / 1,,1,,,, / 2,,,,,, / 3,,,,1,, / 4,,,,,, / 5,,1,,,, / 6,,,,,,1",
    ]),
    ("2d6", {3: 1, 4: 2}, ["Trial,Red,Blue,Total / 1,1,2,3 / 2,2,2,4 / 3,3,1,4"]),
    ("3d6", {6: 1, 15: 1}, ["Name,A,B,C / Ann,1,2,3 / Bo,6,5,4", "Suma;Veces / 6;1 / 15;1"]),
    ("kwat", ACTING, [
        "Time,What did the acting die show?,Counting? / 9:00,oyo,lam / 9:01,oyo,1 / 9:02,rahi,2",
        "Ile,Co / łam,oyo / mwi,oyo / łi,rahi",
        "acting,counting,how many / oyo,mwi,2 / rahi,łi,1",
        "acting,counting,acting 2,counting 2 / oyo,mwi,rahi,łi / oyo,mwi,,",
        "Name,Roll / Ann,oyo łam / Bo,oyo mwi / Cy,rahi łi",
        "acting / oyo / oyo / rahi",
        "Team,oyo,rahi,řąha,poryą,xahąx,zerą / A,2,1,0,0,0,0",
    ]),
    (COIN, {"heads": 2, "tails": 1}, [
        "Flip,Side / 1,Heads / 2,tails / 3,heads",
        "Group,Heads,Tails / A,2,0 / B,0,1",
        "Puoli,Kpl / heads,2 / tails,1 / Yht,3",
    ]),
    (D8, {7: 2, 8: 1}, ["Name,Result / A,7 / B,8 / C,7", "Value,How many / 7,2 / 8,1"]),
]  # fmt: skip


def table(text):
    return text.replace(" / ", "\n").replace("\n/ ", "\n\n")


def counts_in(data, dice, key=None):
    """The totals if the dice have any, or else the first die's faces."""
    experiment = Experiment(dice_set(dice))
    experiment.add(read_dice(data, experiment.dice, key).batches)
    tally = tallies_for(experiment.dice)[-1 if experiment.dice.has_total else 0]
    return {side: count for side, count in tally.seen(experiment).items() if count}


@pytest.mark.parametrize(
    ("dice", "counts", "text"),
    [(dice, counts, text) for dice, counts, texts in FITTING for text in texts],
)
def test_a_table_with_one_reading_is_read(dice, counts, text):
    assert counts_in(table(text), dice) == counts
    assert counts_in(table(text).replace("\n", "\r\n\r\n").encode(), dice) == counts
    if not set(text) & set(';":'):
        rows = [line.split(",") for line in table(text).split("\n")]
        rows = [[int(cell) if cell.isdecimal() else cell for cell in row] for row in rows]
        assert counts_in(xlsx(rolls=rows), dice) == counts


@pytest.mark.parametrize(
    ("dice", "text", "readings"),
    [
        ("1d6", "1,2,3,4,5,6 / 4,2,5,3,1,5", {"across": 20, "list": 12}),
        ("1d6", "Team,1,2,3,4,5,6 / A,4,2,5,3,1,5", {"across": 20, "rolls": 6}),
        ("1d6", "Number,Result / 1,4 / 2,2 / 3,6 / 4,1 / 5,3", {"rolls": 5, "tally": 16}),
        ("1d6", "1\t4 / 2\t2 / 3\t6 / 4\t4 / 5\t1", {"rolls": 5, "tally": 17, "list": 10}),
        ("1d6", "Luku,Kpl / 1,4 / 2,2 / 3,6 / 4,1 / 5,3 / 6,1", {"rolls": 6, "tally": 17}),
        ("1d6", "Luku,Kpl / 1,4 / 2,7 / 3,6", {"tally": 17}),
        ("1d6", "Number,Actual / ,8 / 2,12 / 3,9 / 4,11 / 5,7 / 6,13", {"rolls": 5}),
        ("1d6", "Ryhmä,Tulos / 2,4 / 1,2 / 2,6", {"rolls": 6, "column-1": 3, "column-2": 3}),
        ("1d6", "yksi,kaksi,kolme,neljä,viisi,kuusi / 9,12,8,0,7,10", {"across": 46}),
        ("1d6", "die 1,die 2 / 3,4 / 6,5", {"rolls": 4, "column-1": 2, "column-2": 2}),
        ("1d6", "Throw,Number / 1,4 / 2,4 / 3,6", {"rolls": 3, "tally": 14}),
        ("2d6", "Name,Roll 1,Roll 2 / A,7,9 / B,4,11", {"totals": 4}),
        ("2d6", "Face,Die 1,Die 2 / 1,2,3 / 2,5,4", {"rolls": 2, "tally": 7}),
        ("kwat", "acting,counting,n / oyo,mwi,5 / rahi,łi,7", {"rolls": 2, "tally": 12}),
        ("2d6", "die 1,die 2,total / 1,2,3 / 3,4,9", {"unchecked": 2}),
        (
            "2d6",
            "roll,die 1,die 2,die 3,total / 1,6,3,2,11 / 2,6,5,4,15",
            {"columns-2-3": 2, "columns-2-4": 2, "columns-3-4": 2},
        ),
        ("kwat", "O 1 / r 2 / Ro 1 / po 3 / x 1 / push 2", {"tally": 10, "list": 6}),
        ("kwat", "Co,Ile,Kpl / oyo,mwi,5 / rahi,łi,7", {"rolls": 2, "tally": 12}),
    ],
)
def test_a_table_in_doubt_is_read_only_as_picked(dice, text, readings):
    with pytest.raises(ChoiceNeeded) as asked:
        read_dice(table(text), dice_set(dice))
    assert {one.key: one.rolls for one in asked.value.readings} == readings
    for key, rolls in readings.items():
        assert f'reading="{key}"' in str(asked.value)
        assert read_dice(table(text), dice_set(dice), key).rolls == rolls
    with pytest.raises(KwatlabError, match="no reading called “other”"):
        read_dice(table(text), dice_set(dice), "other")


@pytest.mark.parametrize(
    ("dice", "text", "message"),
    [
        (
            "1d6",
            "Trial,Result / 1,7 / 2,4 / 3,x / 4,7 / 5,1 / 6,2",
            "Rows 2 and 5: “7”.*\nRow 4: “x”",
        ),
        ("1d6", "1 2 9 / 3 / 0 4", "Row 1: .*“9”.*\nRow 3: .*“0”"),
        ("1d6", "1 2 3 x / 4 5", "Row 1: .*“x”"),
        ("1d6", "Face,Count,% / l,8,40% / 2,7,35% / 3,5,25%", "Row 2: .*“l”"),
        ("1d6", "Face,Count,% / 1,8,40% / ,7,35% / 3,5,25%", "Row 3: "),
        ("1d6", "Name,Result / A,4 / B,2 / Total,9", "Row 4: The total is 9, but .* make 6"),
        ("1d6", "Team,1s,2s,3s,4s,5s,6s,Total / A,1,1,1,1,1,0,6", "Row 2: The total is 6, but"),
        ("2d6", "a,b,c / 1,2,3 / 3,4,9 / 5,5,10 / 6,1,7", "Row 3: The total is “9”, but .* make 7"),
        ("1d6", "Team,One,Two,Three / A,inf,1,1 / B,1,2,3", "Row 2: A count must"),
        ("kwat", "acting,counting,how many / oyo,mwi,lots / rahi,łi,7", "Row 2: A count must"),
        ("2d6", "3,4 / 6,7 / 1,2", "Row 2: "),
        ("2d6", "Sum,Frequency / 1,4 / 7,3 / 8,1 / 9,2 / 13,1", "Row 2: .*2 to 12.\nRow 6: "),
        ("2d6", "die 1,die 2,die 3 / 1,2,3", "hold 3 dice"),
        ("kwat", "acting,counting / oyo,? / oyo,???", "Row 2: .*\nRow 3: "),
    ],
)
def test_every_bad_row_is_named_at_once(dice, text, message):
    with pytest.raises(KwatlabError, match=message):
        read_dice(table(text), dice_set(dice))


def test_the_account_names_the_columns_used_and_any_left_that_looks_like_rolls():
    text = table("n,Result,Ekstra / 1,4,2 / 2,4,5 / 3,6,1 / 4,1,1 / 5,1,2 / 6,2,3 / 7,1,1")
    assert read_dice(text, dice_set("1d6")).account == (
        "Read as a roll to a row, in “Result”.",
        "Not used, though it looks like rolls: “Ekstra”.",
    )


def test_rows_far_below_those_that_settle_the_layout_are_checked():
    text = "Name,A,B,Sum\n" + "Ann,3,4,7\nBo,1,5,6\n" * 400
    assert counts_in(text + "Total,1600,3600,5200", "2d6") == {6: 400, 7: 400}
    with pytest.raises(KwatlabError, match="Row 802: The total"):
        counts_in(text + "Cy,1,1,3", "2d6")
