"""The one glossary: the words of chance, of Kwąt at a table, and of Qwinto."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from kwatlab.core.guard import has_rules_of
from kwatlab.core.pictures import Picture
from kwatlab.course.guide import kwat_rules, pictures, qwinto_rules
from kwatlab.course.guide.pictures import bars, cells, squares, written
from kwatlab.course.tables import USUAL_TABLE, changed_faces, is_fair, uneven_dice
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.sheet import MOST_MISSES


@dataclass(frozen=True)
class Term:
    """A word and its meaning. It is shown by a `picture`, or by `dice` such as ("red", 6)."""

    name: str
    meaning: str
    picture: Picture | None = None
    forms: str = ""
    """A pattern that Python and JavaScript read alike. Without one, the name and its plural."""
    dice: Sequence[tuple[str, object]] = ()

    @cached_property
    def pattern(self) -> str:
        """What stands for the term in a text, as whole words and in either case."""
        return self.forms or re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", self.name) + "s?"

    def is_in(self, text: str) -> bool:
        """Whether the text uses the term."""
        return bool(re.search(rf"(?<!\w)(?:{self.pattern})(?!\w)", text, re.IGNORECASE))


_TOP_ROW, _FIRST_COLUMN = {0, 1, 2, 3, 4, 5}, {0, 6, 12}

CHANCE_TERMS = (
    Term(
        "chance",
        "How likely something is, from 0 (it never happens) to 1 (it always does). It is also "
        "called probability. “By chance” means by luck alone.",
        pictures.chance_line(),
        "chances?|probability",
    ),
    Term(
        "event",
        "Something that may or may not happen, such as “the die shows a 3”.",
        squares("Three squares of a grid", {1, 2, 8}),
    ),
    Term(
        "equally likely",
        "Having the same chance. In many tries, each comes up about as often as the others.",
        bars("Equal bars", [110, 110, 110]),
    ),
    Term(
        "fair",
        "A die or a coin is fair if each face has the same chance. A game is fair if each player "
        "has the same chance to win. Anything else is unfair.",
        bars("Equal bars", [90, 90, 90], "fair"),
        "(?:un)?fair(?:er|est)?",
    ),
    Term(
        "sample space",
        "Every result that can happen, set out in a list or a grid. Each one is an outcome.",
        squares("A whole grid", range(18)),
        "sample space|outcomes?",
    ),
    Term(
        "P( )",
        "Short for “the chance of”. P(A) is the chance that the event A happens.",
        written("P(heads) = ½", "The chance of heads is ½."),
        r"P(?=\()",
    ),
    Term(
        "A and B",
        "Both events happen, on the same roll.",
        squares("The square where a row and a column cross", {0}, _TOP_ROW | _FIRST_COLUMN),
    ),
    Term(
        "A or B",
        "One of the events happens, or the other, or both.",
        squares("A row and a column", _TOP_ROW | _FIRST_COLUMN),
    ),
    Term(
        "given",
        "“A given B” is the chance of A when you already know that B happened. Throw away the "
        "ways without B, and count among those that are left.",
        squares("Two squares of the one row that is left", {0, 1}, _TOP_ROW),
    ),
    Term(
        "tree",
        "A drawing that splits the ways by one question, and then by another. Each branch shows "
        "its chance.",
        pictures.tree(),
    ),
    Term(
        "independent",
        "Two events are independent if knowing about one does not change the chance of the other.",
        written("Two heads from two coins:", "½ × ½ = ¼"),
    ),
    Term(
        "share",
        "How much of the whole something has, as a fraction or a percentage.",
        written("5 out of 20", "is a share of 25%"),
        r"shares?(?! a\b| link)",
    ),
    Term(
        "mean",
        "The average: add up all the results, and divide by how many there are.",
        written("The mean of 1, 2 and 6:", "(1 + 2 + 6) ÷ 3 = 3"),
        r"averages?|(?<=the )mean|(?<=\ba )mean",
    ),
    Term(
        "expected value",
        "The mean of the results that you would get in very many tries.",
        written("Half the time 0, half 10:", "the expected value is 5"),
        "expected (?:value|(?:final )?scores?)",
    ),
    Term("pivot", "The point that a beam rests on, as on a see-saw.", pictures.beam()),
    Term(
        "long run",
        "Very many tries, so that good luck and bad luck matter little.",
        pictures.band(),
    ),
    Term(
        "sample",
        "The tries that you really made, out of all those that you could make.",
        squares("A few squares of many", {2, 7, 16}),
        "samples?(?! space)",
    ),
    Term(
        "estimate",
        "A figure that comes from tries. It is near the true one, but may not be exactly right.",
        written("23 wins in 100 games:", "the chance is about 23%"),
    ),
    Term(
        "band",
        "The shaded part of the chart. If 100 people each rolled that many times, the lines of at "
        "least 95 of them would be inside it there.",
        pictures.band(),
        "(?:95% )?band",
    ),
    Term(
        "95% interval",
        "The bracket on a bar. The bar shows what happened in your tries, and the true chance is "
        "very likely inside the bracket: 95 in 100 such brackets catch it. More tries make it "
        "narrower.",
        bars("Bars with brackets", [110, 75], reach=24),
        "(?:95% )?intervals?|brackets?",
    ),
    Term(
        "evidence",
        "A result that gives you a reason to believe something. It is not proof.",
        written("Rare by luck alone?", "Then it is good evidence."),
    ),
    Term(
        "percentage points",
        "The difference between two percentages, found by taking one from the other.",
        written("26% − 24%", "= 2 percentage points"),
        "percentage points?",
    ),
)


def _face(table: Kwat, side: Acting | Counting, die: str) -> Term:
    detail = kwat_rules.explain(table, side)
    if has_rules_of(table, Kwat) and side in changed_faces(table):
        detail = f"At this table it is different. {detail}"
    mark = f"“{side.mark}”" if die == "acting" and side is not Acting.ZERA else side.mark
    return Term(side, f"On the {die} die: {mark}. {detail}", None, side, [(die, side)])


def face_terms(table: Kwat = USUAL_TABLE) -> list[Term]:
    """The twelve faces. No other subject uses these words, so any lesson may have them."""
    dice: dict[str, list[Acting | Counting]] = {"acting": list(Acting), "counting": list(Counting)}
    return [_face(table, side, die) for die, sides in dice.items() for side in sides]


def _weights(table: Kwat) -> str:
    return "".join(
        f" On the {die}, each face counts for this many ways: {ways}."
        for die, ways in uneven_dice(table).items()
    )


def kwat_terms(table: Kwat) -> list[Term]:
    """The words of Kwąt, under a table's house rules."""
    neighbour = "in the next seat" if table.revive else "nearest to you who is still in"
    is_known, start = has_rules_of(table, Kwat), table.start()
    hands = f"Each player starts with {start.hands[0]:,}."
    if len(set(start.hands)) > 1:
        hands = f"The players start with {table.starting_tokens()}."
    return [
        Term(
            "Kwąt",
            "A game in which two dice move tokens between the players and a pot. The last player "
            "with tokens wins. Its faces have names in Awatese, an invented language.",
            dice=[("acting", Acting.OYO), ("counting", Counting.NANARA)],
        ),
        Term(
            "acting die",
            "The white die, with letters. It says what happens.",
            dice=[("acting", side) for side in Acting],
        ),
        Term(
            "counting die",
            "The blue die. It says how many tokens move. A shape or a blank counts as no dots.",
            dice=[("counting", side) for side in Counting],
        ),
        Term(
            "blank",
            "A face with nothing on it. Each die has one.",
            dice=[("acting", Acting.ZERA), ("counting", Counting.PELINAT)],
        ),
        Term(
            "token",
            f"A counter to play for. {hands}",
            pictures.tokens(),
        ),
        Term(
            "pot",
            f"The tokens in the middle. It starts with {start.pot:,}."
            + f" {kwat_rules.EMPTY_POT}" * is_known,
            pictures.table("Tokens in the middle of a table", "the pot", pot=True),
        ),
        Term(
            "on your right",
            f"The player on your right is the one {neighbour}, on that side. They play just "
            "before you.",
            pictures.table("The seat on your right", right="right"),
            "(?:on|to|from) (?:your|their) right|(?<=player )on the right|(?<=tokens )to the right",
        ),
        Term(
            "out",
            "A player with no tokens is out, and takes no more turns."
            + (f" {kwat_rules.revival(table)}" if table.revive else ""),
            pictures.table("A player with no tokens", "0 tokens: out"),
            "(?:(?<=is )|(?<=be )|(?<=being )|(?<=ever )|(?<=someone )|(?<=nobody ))out(?! of| by)",
        ),
        Term("roller", "The player whose turn it is to roll.", pictures.table("A seat", "roller")),
        Term(
            "seat",
            "A player’s place at the table. Player 1 rolls first, then Player 2, and so on round.",
            pictures.table("Three seats", "Player 1"),
        ),
        Term(
            "pass",
            kwat_rules.passing(table),
            written("Pass: no roll,", "and no tokens move"),
            "pass(?:es|ing)?",
        ),
        Term(
            "revival",
            f"A house rule, which is {'on' if table.revive else 'off'} at the lesson’s table. "
            f"{kwat_rules.revival(table)}",
            dice=[("acting", Acting.RAHA), ("acting", Acting.XAHAX)],
        ),
        Term(
            "weighted",
            "Made so that some faces come up more often than others."
            + ("" if is_fair(table) else _weights(table)),
            bars("Unequal bars", [60, 150, 60]),
        ),
    ]


@cache
def qwinto_terms() -> list[Term]:
    """The words of Qwinto."""
    piece = [[2, 4, "", 7, 9], [3, 6, 8, "", 11], ["", 7, 9, 10, ""]]
    column = [["", "", value] for value in (4, 8, 7)]
    return [
        Term(
            "Qwinto",
            "A game in which you roll coloured dice, and write their total on a sheet.",
            dice=[("red", 1), ("yellow", 2), ("purple", 6)],
        ),
        Term(
            "total",
            "The numbers on the dice that you rolled, added up. These two total 5.",
            dice=[("red", 2), ("yellow", 3)],
        ),
        Term(
            "sheet",
            "Your paper, with a red, a yellow and a purple row.",
            cells("Part of a sheet", piece),
        ),
        Term("cell", "A place for one number on the sheet.", cells("Cells", [["", "", 9]])),
        Term(
            "row",
            f"A line of cells in one colour. To write in it, you must have rolled the die of that "
            f"colour. {qwinto_rules.ROWS_RISE} {qwinto_rules.ROW_SCORE}",
            cells("A rising row", piece[:1]),
            "(?<!in a )rows?|(?<=numbers in a )row|(?<=in a )row(?= whose)",
        ),
        Term(
            "column",
            f"Cells that are above one another. {qwinto_rules.COLUMNS}",
            cells("A column", column),
        ),
        Term(
            "pentagon",
            f"A cell with five sides. {qwinto_rules.COLUMN_SCORE}",
            cells("A full column that scores 8", column, pentagon=True),
        ),
        Term(
            "re-roll",
            "A second roll of all the same dice, in place of the first. You get one in each turn.",
            written("Roll: 3. It does not fit.", "Re-roll: 5. It fits."),
            "re-roll(?:s|ed|ing)?",
        ),
        Term("miss", qwinto_rules.MISSES, pictures.miss_boxes(MOST_MISSES), "miss(?:es)?"),
        Term(
            "score",
            f"Your points. {qwinto_rules.ROW_SCORE} {qwinto_rules.COLUMN_SCORE} Misses take points "
            f"off. {qwinto_rules.ENDING}",
            written("rows + pentagons", "− misses"),
            "scores?|(?<!percentage )points",
        ),
        Term(
            "coach",
            "A computer player. For each choice, it works out the final score that you would get "
            "on average. It puts a star on the best.",
            bars("The best of three choices has a star", [150, 110, 90], "★ is best"),
        ),
    ]
