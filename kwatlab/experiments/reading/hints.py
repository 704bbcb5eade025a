"""What a heading suggests. It only tips the balance: a column is known by what it holds."""

import re
from enum import Enum
from functools import lru_cache

from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.reading.faces import plain


class Hint(Enum):
    """Kinds of heading with their words, strongest first. A word ending in * is a stem."""

    DERIVED = (
        "expect* percent* relati* cumul* probab* theoret* mean average avg median proportion diff* "
        "maximum minimum highest lowest predict* guess* erwart* prozent* mittel* durchschn* "
        "moyenne promedio media porcent* procent* sredni* prumer* gemiddeld* "
        "product"
    )
    COUNT = (
        "count counts freq* times many occurr* "
        "anzahl haufig* haeufig* oft effectif* fois frecuen* "
        "veces cantidad volte vezes aantal antal czestos* licznos* ile razy pocet cetnost* "
        "частот* количество 次数 度数"
    )
    TOTAL = (
        "total* totaal sum sums summ suma summa summe soma somma somme som augensumme gesamt* "
        "insgesamt subtotal razem celkem soucet сумма итого всего 合计 合計"
    )
    FACE = "face faces word side symbol augenzahl augen cara faccia oczek oczka ogen грань 点数"
    DIE = "die dice wurfel wuerfel de dado dados kostka kosc dobbelsteen tarning кубик"
    ROLL = (
        "roll* throw* toss* spin flip draw result* outcome* score value wurf ergebnis lancer "
        "tirada lanzamiento lancio risultato valor* valeur rzut wynik hod vysledek worp kast "
        "бросок результат 结果 結果"
    )
    LABEL = (
        "trial* attempt try turn round row index id no nr lp group* team table pair class year age "
        "grade name pupil student player person day week versuch gruppe* klasse alter schuler* "
        "essai eleve classe intento ensayo grupo alumno edad prova gruppo proba grupa uczen pokus "
        "skupina poging groep номер группа"
    )


_PATTERNS = {
    hint: re.compile("|".join(plain(word).replace("*", r"\w*") for word in hint.value.split()))
    for hint in Hint
}
# These head counts only beside faces, and where no column has a plainer name.
LOOSE_COUNTS = ("total", "tally", "number", "n", "rolls", "f")
_NUMBER_WORDS = (
    "one two three four five six",
    "ones twos threes fours fives sixes",
    "eins zwei drei vier funf sechs",
    "un deux trois quatre cinq six",
    "uno dos tres cuatro cinco seis",
    "uno due tre quattro cinque sei",
    "um dois tres quatro cinco seis",
    "een twee drie vier vijf zes",
    "jeden dwa trzy cztery piec szesc",
)
_NUMBERS = {word: n for words in _NUMBER_WORDS for n, word in enumerate(words.split(), 1)}


@lru_cache(maxsize=1024)
def heading(cell: str) -> str:
    """A heading's words, without case or punctuation: “Acting_die2:” is “acting die 2”."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", plain(cell)))


@lru_cache(maxsize=1024)
def hint_in(cell: str) -> Hint | None:
    """The strongest hint among a heading's words."""
    name = heading(cell)
    # “de” is a die in French, but more often means “of”.
    words = [word for at, word in enumerate(name.split()) if word != "de" or not at]
    if "%" in cell:
        return Hint.DERIVED
    if re.fullmatch(r"(number|no) of (rolls|throws|students|pupils|people|\w+ rolled)", name):
        return Hint.COUNT
    if cell.strip() in ("#", "№") or re.fullmatch(r"(roll|throw) (number|no|nr|id)", name):
        return Hint.LABEL
    return next((hint for hint in Hint if any(map(_PATTERNS[hint].fullmatch, words))), None)


def number_in(cell: str) -> int | None:
    """The one number in a heading, such as “Three”, “3s” or “Face 3”."""
    words = heading(cell).split()
    found = [int(w) if w.isdecimal() else _NUMBERS.get(w) for w in words if len(w) < 10]
    numbers = [number for number in found if number is not None]
    return numbers[0] if len(numbers) == 1 else None


def die_called(cell: str, dice: DiceSet) -> int | None:
    """The place of the die that a cell names, and says no more."""
    name = heading(cell)
    for place, column in enumerate(map(heading, dice.columns)):
        if name in (column, f"{column} die", f"{column} dice", f"{column} face"):
            return place
    return None


def die_mentioned(cell: str, dice: DiceSet) -> int | None:
    """The place of the only die that a heading mentions, as a form's question may."""
    name = f" {heading(cell)} "
    if dice.kind == "qwinto":
        name = name.replace(" orange ", " red ")
    found = [place for place, column in enumerate(dice.columns) if f" {heading(column)} " in name]
    return found[0] if len(found) == 1 else None


def is_percentage(cell: str) -> bool:
    """Whether a cell is a figure such as “13%”, which any row may have beside its count."""
    return bool(re.fullmatch(r"[\d.,\s]*\d\s*%", cell.strip()))


def label_of(cells: list[str]) -> str:
    """A row's first filled cell, which is a percentage only if they all are."""
    return min(filter(str.strip, cells), key=is_percentage, default="")


def is_summary(cells: list[str]) -> bool:
    """Whether a row is labelled as a total, an average or the like."""
    label = label_of(cells)
    return len(label.split()) <= 3 and hint_in(label) in (Hint.TOTAL, Hint.DERIVED)
