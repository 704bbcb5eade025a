"""Rolls of real dice, from a file or from pasted text, in whatever layout its columns show."""

from dataclasses import replace

from kwatlab.core.errors import BadFile
from kwatlab.core.text import listing, quote
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.experiment import MOST_ROLLS
from kwatlab.experiments.reading import cells
from kwatlab.experiments.reading.choosing import Sheet, choose
from kwatlab.experiments.reading.faces import FaceNames
from kwatlab.experiments.reading.readings import Reading
from kwatlab.experiments.reading.tables import text_table
from kwatlab.experiments.reading.workbooks import read_workbook

_MOST_MENDED_NAMED = 8


def read_dice(data: str | bytes, dice: DiceSet, key: str | None = None) -> Reading:
    """All that text, or the bytes of a CSV, TSV or xlsx file, record. One fault refuses all.

    Where several readings fit, ChoiceNeeded lists them, and `key` picks one.
    """
    if not isinstance(data, str | bytes):
        raise BadFile(f"Give the rolls as text, or the bytes of a file, not {quote(data)}.")
    cells.check_size(len(data))
    names = FaceNames(dice)
    if isinstance(data, bytes) and cells.is_workbook(data):
        reading = read_workbook(data, names, key)
    else:
        text = cells.as_text(data)
        sheet = Sheet.of(text_table(text, names), lambda: text)
        reading = choose(sheet.readings(), key, sheet.table)
    if reading.rolls > MOST_ROLLS:
        raise cells.too_many()
    if mended := [f"{quote(cell)} as {side}" for cell, side in names.mended.items()]:
        note = f"Some letters were lost or garbled: read {listing(mended[:_MOST_MENDED_NAMED])}."
        return replace(reading, notes=(*reading.notes, note))
    return reading
