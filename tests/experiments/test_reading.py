import io
import zipfile
from dataclasses import replace

import pytest

from kwatlab import D6, Die, KwatlabError
from kwatlab.experiments.dice_sets import KWAT_DICE, dice_set
from kwatlab.experiments.experiment import MOST_ROLLS, Experiment, Tallied
from kwatlab.experiments.reading import read_dice
from kwatlab.experiments.reading.cells import MOST_BYTES
from kwatlab.experiments.reading.typed import example
from kwatlab.experiments.spreadsheet import write_csv
from tests.support.real_rolls import add_real
from tests.support.spreadsheets import xlsx

WEATHER = Die("sky", ["light rain", "light", "Sun", "=hail"])
CLEAN = "acting,counting\nporyą,łam\nxahąx,\nřąha,řą\nzerą,pełinat\n"
ROLLS = [("poryą", "łam"), ("xahąx",), ("řąha", "řą"), ("zerą", "pełinat")]
TALLY = Tallied(((1200, 0, 0, 0, 0, 4), (0, 7, 0, 0, 0, 0)))


def rolls_in(data, dice="kwat"):
    dice = dice_set(dice)
    return [dice.rolls[code] for batch in read_dice(data, dice).batches for code in batch.codes]


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1250", "latin2")),
        *(CLEAN.encode(name) for name in ("cp852", "mac-latin2", "utf-32")),
        *(CLEAN.upper().encode(name) for name in ("cp1250", "cp852", "mac-latin2")),
        CLEAN.encode("cp1252", "replace"),
        CLEAN.encode().decode("cp1252", "replace"),
        CLEAN.encode().decode("ascii", "replace"),
        "pory,am\nxahx,\nha,ra\nzer,peinat",
        "po,½\n×,\nRo,••\nzera,blank".encode("cp1252"),
        "po,½\n×,\nRo,••\nzera,blank".encode().decode("cp1252"),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " ", " , ")),
        *(CLEAN.replace("\n", end) for end in ("\r", "\r\n", "\n\n", "\n,\n", ",,\n")),
        CLEAN.upper(),
        CLEAN.partition("\n")[2],
        'Class 7; "acting" die, first\n\n' + CLEAN,
        'Counting die,note,Acting die\n◆,"a,\nb",po\n-,,x\n••,,Ro\nblank,,blank',
        "acting counting\nOffer thanks half\ngo around\ngive 2.0\npush nothing",
        " PORYA lam,\r\nxahax;; raha two dots, zera pelinat,",
    ],
)
def test_every_way_to_write_the_rolls_gives_the_same(data):
    assert rolls_in(data) == ROLLS


@pytest.mark.parametrize(
    "text",
    [
        "face,count\noyo,1200\nzerą,4\nřą,7",
        "Die;Face;Frequency\nacting;O;1.200\nacting;blank;4\n;Total;1 204\ncounting;2;7,0",
        "acting,count,counting,count\ntake,1.200E+03,two,7\nblank,4,,",
        "group,face,count\nA,oyo,1.000\nB,oyo,200\nA,zera,4\nA,ra,7",
        "oyo 1200\nrahi 0\nraha 0\nporya 0\nxahax 0\nzera 4\nra 7",
    ],
)
def test_a_tally_stays_a_tally(text):
    reading = read_dice(text, KWAT_DICE)
    assert (reading.batches, reading.rolls) == ((TALLY,), 1204)


@pytest.mark.parametrize(
    ("dice", "text", "rolls"),
    [
        ("1d6", "1 2, 6", [(1,), (2,), (6,)]),
        ("red,purple", "3\t4\n6,6", [(3, 4), (6, 6)]),
        (
            [WEATHER, D6],
            "light rain 2, light 3, sun 4",
            [("light rain", 2), ("light", 3), ("Sun", 4)],
        ),
    ],
)
def test_reads_other_dice(dice, text, rolls):
    assert rolls_in(text, dice) == rolls


@pytest.mark.parametrize("dice", ["kwat", "1d6", "3d6", WEATHER, Die("one-sided die", ["up"])])
def test_the_example_is_two_rolls(dice):
    assert len(rolls_in(example(dice_set(dice)), dice)) == 2


@pytest.mark.parametrize("dice", ["kwat", "1d6", "2d6", "red,yellow,purple", [WEATHER, D6]])
def test_a_download_reads_back_with_its_sources(dice):
    dice = dice_set(dice)
    first, second = Experiment(dice, seed=1), Experiment(dice)
    first.roll(50)
    add_real(first, dice.rolls[-2:])
    first.add([Tallied(tuple(tuple(range(len(die.faces))) for die in dice.dice))])
    first.add([replace(Tallied.of(dice, {}), totals=((7, 2),))] * dice.has_total)
    second.add(read_dice(write_csv(first).encode(), dice).batches)
    assert write_csv(second) == write_csv(first)
    assert (second.real_counts, second.tallied) == (first.real_counts, first.tallied)


def test_what_is_passed_over_is_noted():
    rows = [["Class 7"], [], ["acting", "counting"], ["oyo", 2], ["acting", "counting"], ["x"]]
    data = xlsx(notes=[["Bring dice"]], rolls=rows)
    assert rolls_in(data) == [("oyo", "řą"), ("xahąx",)]
    assert read_dice(data, KWAT_DICE).notes == (
        "Passed over as a title: row 1.",
        "Passed over as headings again: row 5.",
        "The sheet “notes” was not read.",
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (CLEAN + "\noyo,lamb", "Row 7: “lamb” is not on the counting die"),
        (CLEAN + "oyo,", "Row 6: The face of the counting die is missing"),
        (CLEAN + ",mwi", "Row 6: The face of the acting die is missing"),
        (CLEAN + "oyo,mwi,rahi,mwi", "Row 6: “rahi” is under no heading"),
        ("oyo,mwi\n" + CLEAN, "Row 1: This is above the headings"),
        ('acting,counting,who\noyo,1,"\noyo,2,"\n', "Row 2 has a stray quotation mark"),
        ('acting,counting,who\noyo,1,"Ann\noyo,2,Bo\n', "Row 2 has a stray quotation mark"),
        ("acting,counting\n", "no rolls"),
        ("face,count\nblank,3", "Row 2.*Write zerą or pełinat"),
        ("face,count\noyo,3\ntake,3", "Row 3: oyo was counted in row 2"),
        ("face,count\noyo,3\nTotal,4", "Row 3: The total is 4, but"),
        ("face,count\noyo,1.2E+03", "Row 2: A count must be a whole number"),
        ("face,count\n,3", "Row 2: The face is missing"),
        ("face,count\noyo,2.5", "Row 2: A count must be a whole number"),
        ("face,count\noyo,1,200", "Row 2: “200” is under no heading"),
        ("face;count\noyo;12,000", "could be 12 or 12000"),
        (f"face,count\noyo,{MOST_ROLLS + 1}", "too many rolls"),
        ("oyo 2\nrahi 4", "Row 2: “4” is not on"),
        ("xahax, blank", "one roll or two"),
        ("oyo łam, oyo lamb", "roll 2, “oyo lamb”"),
        ("oyo łam rahi", "A roll is 2 faces"),
        (" , ", "no rolls"),
        (["zerą"], "as text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "neither text nor"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_fault_is_named_with_its_row(data, message):
    with pytest.raises(KwatlabError, match=message):
        read_dice(data, KWAT_DICE)


def test_two_sheets_are_added_up_only_on_request():
    data = xlsx(rolls=[["acting", "counting"], ["x"]], summary=[["face", "count"], ["x", 1]])
    with pytest.raises(KwatlabError, match="“rolls” or “summary”"):
        read_dice(data, KWAT_DICE)
    keys = ("sheet-1", "sheet-2", "all-sheets")
    assert [read_dice(data, KWAT_DICE, key).rolls for key in keys] == [1, 1, 2]


def test_a_mended_word_is_noted():
    assert read_dice("oyo ?am", KWAT_DICE).notes == (
        "Some letters were lost or garbled: read “?am” as łam.",
    )


def test_the_limits_hold_for_text_and_for_what_a_workbook_unpacks_to():
    assert read_dice("acting,counting\n" + "oyo,1\n" * 150_000, KWAT_DICE).rolls == 150_000
    packed = io.BytesIO(xlsx(rolls=[["acting", "counting"], ["x"]]))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings2.xml", bytes(MOST_BYTES))
    for data, message in (
        (packed.getvalue(), "too large once unpacked"),
        (bytes(MOST_BYTES + 1), "the limit is 50 MB"),
        ("?!a\n" * 2 * MOST_ROLLS, "too many rolls"),
    ):
        with pytest.raises(KwatlabError, match=message):
            read_dice(data, KWAT_DICE)
