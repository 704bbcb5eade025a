"""From bytes to numbered rows of text cells, whatever program saved them."""

import csv
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeAlias

from kwatlab.core.errors import BadFile, KwatlabError
from kwatlab.experiments.experiment import MOST_ROLLS

Row: TypeAlias = tuple[int, list[str]]
"""A row that is not empty, with the number that a spreadsheet shows beside it."""

MOST_BYTES = 50 * 10**6
MOST_TITLE_ROWS = 100
SEPARATORS = ("\t", ";", ",", "|", " ")

_MOST_SHEET_ROWS = 2**20
# A few short words are too little to tell a hundred encodings apart. Letters of any other code
# page arrive garbled, and `FaceNames` knows a face in spite of that.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Save it again as CSV or xlsx."
_NOT_TEXT = f"This is neither text nor an xlsx workbook. {_SAVE_AGAIN}"


def check_size(size: int, state: str = "") -> None:
    """Refuse so many bytes, if they are past the limit."""
    if size > MOST_BYTES:
        raise BadFile(
            f"This is too large{state}: the limit is {MOST_BYTES // 10**6} MB. "
            "Keep only the dice's columns, and save it as CSV."
        )


def too_many() -> BadFile:
    """The error for more rolls than the limit."""
    return BadFile(f"There are too many rolls: the limit is {MOST_ROLLS:,}. Split them up.")


def as_text(data: str | bytes) -> str:
    """Text with plain line ends, and without the marks that take up no room."""
    text = data if isinstance(data, str) else _decoded(data)
    if "\0" in text:
        raise BadFile(_NOT_TEXT)
    for mark in "\ufeff\u200b\u200e\u200f\x1a":
        text = text.replace(mark, "")
    for end in ("\r\r\n", "\r\n", "\r", "\u2028"):
        text = text.replace(end, "\n")
    most = MOST_ROLLS + MOST_TITLE_ROWS
    if text.count("\n") > most and next(islice(re.finditer(r"\w.*", text), most, None), None):
        raise too_many()
    return text


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    if data.startswith(_OLD_EXCEL):
        raise BadFile(f"This is an old xls workbook, or one with a password. {_SAVE_AGAIN}")
    # Dots, diamonds and Awatese look like noise to the library, so no text is too odd for it.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if match is None:
        raise BadFile(_NOT_TEXT)
    return str(match)


def text_rows(
    text: str, separator: str, phrases: Iterable[str], *, strict: bool = True
) -> Iterator[Row]:
    """The rows of text. Where spaces separate cells, each of the `phrases` stays in one."""
    lines = io.StringIO(text)
    records: Iterable[list[str]] = csv.reader(
        lines, delimiter=separator, skipinitialspace=True, strict=strict
    )
    if separator == " ":
        cell = "|".join([*(rf"{re.escape(phrase)}(?!\S)" for phrase in phrases), r"\S+"])
        records = map(re.compile(cell, re.IGNORECASE).findall, lines)
    number, may_span = 0, strict and '"' in text
    try:
        for number, record in enumerate(records, 1):
            if may_span and _swallows_rows(record, separator):
                raise _stray_quote(number)
            if "".join(record).strip():
                yield number, record
    except csv.Error:
        if strict:
            raise _stray_quote(number + 1) from None


def _swallows_rows(record: list[str], separator: str) -> bool:
    """Whether a cell holds whole rows, as one does between two ditto marks."""
    later_lines = (line for cell in record if "\n" in cell for line in cell.split("\n")[1:])
    return any(line.count(separator) >= max(1, len(record) - 1) for line in later_lines)


def _stray_quote(number: int) -> BadFile:
    return BadFile(
        f'Row {number:,} has a stray quotation mark ("), or a very long cell. Remove it.'
    )


def is_workbook(data: bytes) -> bool:
    """Whether the bytes are a zip archive, as an xlsx file is."""
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet of an xlsx file, by its title."""
    from openpyxl import load_workbook

    try:
        # zipfile never unpacks more than an entry declares, so the declared sizes can be trusted.
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(entry.file_size for entry in archive.infolist()), " once unpacked")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return {sheet.title: list(_sheet_rows(sheet)) for sheet in book.worksheets}
    except KwatlabError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise BadFile(f"This is not an xlsx workbook, or it is damaged. {_SAVE_AGAIN}") from None


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    # Some programs declare too small a sheet, which would lose the rows below.
    sheet.reset_dimensions()
    held = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        # Empty cells take no room in the file, but a reference each in memory.
        held += len(values)
        check_size(4 * held, " once unpacked")
        if number > _MOST_SHEET_ROWS:
            raise too_many()
        row = ["" if value is None else str(value) for value in values]
        if "".join(row).strip():
            yield number, row
