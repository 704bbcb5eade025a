"""Everyday words that have a special meaning in one lesson, and so stay out of the glossary."""

from kwatlab.course.guide.pictures import orders, strip
from kwatlab.course.guide.terms import Term

SET_TERMS = (
    Term(
        "set",
        "Three numbers, whichever dice show them. 1 + 2 + 6 and 6 + 2 + 1 are one set.",
        orders([(1, 2, 6), (6, 2, 1)], "one set"),
    ),
    Term(
        "order",
        "One way to share out a set among the red, yellow and purple dice.",
        orders([(2, 1, 1), (1, 2, 1), (1, 1, 2)], "3 orders"),
    ),
)

WAIT_TERMS = (
    Term(
        "due",
        "More likely than usual, because it has not happened for a while.",
        strip("▲     ?", range(6, 7), "Is it due?"),
    ),
    Term("gap", "Rolls in a row with no nanarą.", strip(" ▲    ▲", range(2, 6), "a gap of 4")),
    Term(
        "streak",
        "The same result several times in a row.",
        strip("  ▲▲▲  ", range(2, 5), "a streak of 3"),
    ),
)
