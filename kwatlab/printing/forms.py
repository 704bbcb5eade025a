"""What stands in for each kind of question and activity on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import singledispatch
from typing import Any

from kwatlab.core.dice import D6, Die
from kwatlab.core.text import listing, percent
from kwatlab.course.activities import games, grid, hidden_die, line, qwinto, streaks, trials
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.coach import AskTheCoach
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.turns import Examples, OnShow
from kwatlab.course.activities.two_ways import TreeAndTable
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.numbers import fraction, out_of, signed
from kwatlab.course.parts import Part
from kwatlab.course.questions import Choice, Prediction, Question, Verdict
from kwatlab.course.sources import Grid
from kwatlab.course.tables import player_names, story
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE
from kwatlab.games.qwinto.dice import QWINTO_DICE
from kwatlab.games.qwinto.picture import sheets_picture

DICE: dict[str, Die[Any]] = {"acting": ACTING_DIE, "counting": COUNTING_DIE, "ordinary": D6}
DICE |= QWINTO_DICE


@dataclass(frozen=True)
class Blank:
    """A cell for the pupil to fill in, and what the key puts there."""

    answer: object = ""


@dataclass(frozen=True)
class Form:
    """The `macro` of forms.html that draws a part, and what it needs besides the part.

    `prompt` replaces one that only makes sense on a screen. `note` is for the key.
    """

    macro: str
    prompt: str = ""
    rows: Sequence[Sequence[object]] = ()
    note: str = ""
    on_screen: bool = False
    extra: dict[str, Any] = field(default_factory=dict)


def _table(head: Iterable[object], *rows: Iterable[object], **options: Any) -> Form:
    return Form("table", rows=[list(head), *map(list, rows)], **options)


def _empty(head: Sequence[object], names: Iterable[object], **options: Any) -> Form:
    """A table in which to record results that differ from pupil to pupil."""
    return _table(head, *([name, *[Blank()] * (len(head) - 1)] for name in names), **options)


def _sizes(sizes: Iterable[int], noun: str) -> list[str]:
    return [f"{size:,} {noun}" for size in sizes]


@singledispatch
def form_of(part: Part[Any]) -> Form:
    """A part on paper. A kind with no form of its own gets room to write."""
    return Form("written", note=part.solution)


@form_of.register
def _prediction(part: Prediction) -> Form:
    return Form("prediction", note="Any prediction with a reason will do.")


@form_of.register
def _choice(part: Choice) -> Form:
    return Form("choice")


@form_of.register
def _question(part: Question) -> Form:
    slips = [(fraction(slip), why) for slip, why in part.slips.items() if slip != part.answer]
    return Form("question", rows=slips)


@form_of.register
def _verdict(part: Verdict) -> Form:
    return _table(
        ["I predicted", "My experiment gave", "The answer is"],
        [Blank(), Blank(), Blank(part.solution)],
        prompt="Set your prediction beside what you found.",
    )


@form_of.register
def _bars(part: Bars) -> Form:
    return _table(part.chances, map(percent, part.chances.values()))


@form_of.register
def _on_show(part: OnShow) -> Form:
    return Form("pictures", rows=[[DICE[kind].faces[side] for kind, side in part.dice]])


@form_of.register
def _examples(part: Examples) -> Form:
    rows = [(*roll, story(part.table, *roll)) for roll in part.faces]
    return Form("examples", "Each of these rolls starts a new game. What happens?", rows)


@form_of.register
def _kwat_rules(part: KwatRules) -> Form:
    """The rules themselves are on the page of rules and words. Here the pupil tries them."""
    first_turns = (rule for rule in part.rules if rule.dice and rule.before == part.table.start())
    rows = [(*(face for _, face in rule.dice), rule.story) for rule in first_turns]
    if not rows:
        return Form("nothing", "Read the page of rules and words.")
    prompt = "Read the page of rules and words. If this roll starts a new game, what happens?"
    return Form("examples", prompt, rows)


@form_of.register
def _qwinto_rules(part: QwintoRules) -> Form:
    return Form("nothing", "Read the page of rules and words.")


@form_of.register(trials.Trials)
@form_of.register(SamplerTrials)
def _trials(part: trials.Trials | SamplerTrials) -> Form:
    means = (Blank(f"{float(part.tries * chance):.1f}") for chance in part.chances.values())
    return _table(
        ["", *part.chances],
        ["Tally", *[Blank()] * len(part.chances)],
        [f"Out of {part.tries}", *means],
        note="These are the averages. Pupils’ counts will differ.",
        on_screen=isinstance(part, SamplerTrials) or not part.has_fair_dice,
    )


@form_of.register
def _many_trials(part: trials.ManyTrials) -> Form:
    shares = (Blank(percent(chance)) for chance in part.trials.chances.values())
    note = "These are the exact chances. Long runs will be close."
    return _table(["", *part.trials.piles], ["Share", *shares], note=note, on_screen=True)


@form_of.register
def _long_run(part: trials.LongRun) -> Form:
    head = ["After", *_sizes((100, 1000, trials.LONG_RUN), "rolls")]
    return _empty(head, [f"{part.name} (%)"], note=part.solution, on_screen=True)


def _squares(space: Grid, marks: dict[int, str]) -> dict[str, Any]:
    ways = [""] * len(space.ways) if set(space.ways) == {1} else space.ways
    down, across = (list(die.faces.items()) for die in space.dice.dice)
    squares = [(count, marks.get(place, "")) for place, count in enumerate(ways)]
    return {"squares": squares, "down": down, "across": across}


@form_of.register
def _paint(part: grid.Paint) -> Form:
    marks = dict.fromkeys(part.target, "✓")
    prompt = part.prompt.replace("Tap to paint", "Shade")
    return Form("grid", prompt, note=part.solution, extra=_squares(part.grid, marks))


@form_of.register
def _sample_space(part: grid.SampleSpace) -> Form:
    if len(part.events) < 2:
        return Form("grid", extra=_squares(part.grid, {}))
    (a_name, a), (b_name, b), *_ = part.squares.items()
    marks = {place: "A" * (place in a) + "B" * (place in b) for place in a | b}
    found = (part.value(grid.TwoEvents(a, b, way)).values() for way in grid.COMBINATIONS)
    rows = [
        (f"P({way})", Blank(out_of(ways, every) if every else "no value"))
        for way, ways, every in found
    ]
    prompt = f"A is “{a_name}”, and B is “{b_name}”. Letter their squares, and find each chance."
    return Form("grid", prompt, [("Event", "Chance"), *rows], extra=_squares(part.grid, marks))


@form_of.register
def _tree_and_table(part: TreeAndTable) -> Form:
    first, second = part.named
    counts = [*part.counts, [sum(column) for column in zip(*part.counts, strict=True)]]
    names = (first.name, first.opposite, "Total")
    rows = [[name, *map(Blank, [*row, sum(row)])] for name, row in zip(names, counts, strict=True)]
    return Form(
        "tree",
        "Count the ways for the table. Then write each branch’s chance on the tree.",
        [["", second.name, second.opposite, "Total"], *rows],
        extra={"first": first[:2], "second": second[:2], "counts": part.counts},
    )


@form_of.register
def _probability_line(part: line.ProbabilityLine) -> Form:
    rows = [(name, fraction(Fraction(p)), float(p)) for name, p in part.events.items()]
    return Form("chance_line", "Write each event’s letter at its place on the line.", rows)


@form_of.register
def _balance(part: line.Balance) -> Form:
    values = sorted(part.values)
    return _table(
        ["Value", *map(signed, values)],
        ["Ways", *(part.values.weights[value] for value in values)],
        ["Value × ways", *(Blank(signed(v * part.values.weights[v])) for v in values)],
        prompt="Think of the ways as weights on a beam. Ring the value nearest to where you think "
        "that it balances. Then fill in the last row.",
        note=part.solution,
    )


@form_of.register
def _orders(part: qwinto.Orders) -> Form:
    counts = list(map(len, part.sets))
    names = (" + ".join(map(str, orders[0])) for orders in part.sets)
    return _table(["", *names, "In all"], ["Orders", *map(Blank, [*counts, sum(counts)])])


_DICE_CHOICES = ("One die", "Two dice", "Three dice")


@form_of.register
def _pick_dice(part: qwinto.PickDice) -> Form:
    head = ["Turn", *range(1, part.turns + 1)]
    return _empty(head, ["How many dice?", "Hit or miss?"], note="Results vary.")


@form_of.register
def _dice_race(part: qwinto.DiceRace) -> Form:
    return _empty(["", *_DICE_CHOICES], ["Hits (%)"], on_screen=True)


@form_of.register
def _ask_the_coach(part: AskTheCoach) -> Form:
    advice = {one.move: one for one in part.advice()}
    best_pick = max(part.picks, key=lambda pick: advice[pick].expected)
    scores = (Blank(f"{advice[pick].expected:.1f}") for pick in part.picks)
    choices = [f"Roll {listing(pick.colours)}" for pick in part.picks]
    sheet = sheets_picture([("Your sheet", part.sheet.rows, part.sheet.misses)])
    return Form(
        "qwinto_sheet",
        "A full row scores its last number, and a full column its pentagon. Two full rows end the "
        f"game. {part.prompt}",
        rows=[
            ["", "My choice", "The coach’s score"],
            *zip(choices, [Blank()] * len(part.picks), scores, strict=True),
        ],
        note=f"Best: {best_pick}. {part.working(best_pick)} {part.moral}",
        on_screen=True,
        extra={"sheet": sheet},
    )


@form_of.register
def _streaks(part: streaks.Streaks) -> Form:
    is_weighted = len(set(part.die.face_weights)) > 1
    second = "copy a rolled strip from the screen" if is_weighted else "roll a real die"
    prompt = f"Mark where you think {part.face} comes up. Then {second} for the second strip."
    note = "Invented gaps are usually too short, and too even."
    return Form("strips", prompt, note=note, extra={"length": streaks.STRIP})


@form_of.register
def _after_a_gap(part: streaks.AfterAGap) -> Form:
    waits = [*range(streaks.LONGEST_WAIT), f"{streaks.LONGEST_WAIT} or more"]
    shares = [Blank(percent(part.die[part.face]))] * len(waits)
    note = "Every share is close to the usual chance."
    return _table(["Rolls without it", *waits], ["Share", *shares], note=note, on_screen=True)


@form_of.register
def _dice_and_cards(part: streaks.DiceAndCards) -> Form:
    misses = range(cards := len(part.die.faces))
    return _table(
        ["Misses so far", *misses],
        ["Next roll", *[Blank(part.die[part.face])] * cards],
        ["Next card", *(Blank(Fraction(1, cards - missed)) for missed in misses)],
        prompt=f"{part.face} has not come up yet. What is its chance next time?",
    )


@form_of.register
def _hidden_die(part: hidden_die.HiddenDie) -> Form:
    head = [
        f"{part.face} in {part.rolls} rolls",
        f"Fair dice with as many, out of {hidden_die.FAIR_DICE}",
        "My judgement",
        "The truth",
    ]
    note = (
        f"Say “unfair” if {hidden_die.RARE * hidden_die.FAIR_DICE} or fewer fair dice did as much. "
        "Mark the reasoning, not whether it turned out to be true."
    )
    return _table(head, [Blank()] * len(head), note=note, on_screen=True)


@form_of.register
def _match(part: games.Match) -> Form:
    head = ["Wins (%) in", *_sizes(games.MATCH_SIZES, "games")]
    return _empty(head, games.PLANS.values(), on_screen=True)


@form_of.register
def _seat_wins(part: games.SeatWins) -> Form:
    head = ["Wins (%) in", *player_names(part.table)]
    return _empty(head, _sizes(part.sizes, "games"), on_screen=True)


@form_of.register
def _redesign(part: games.Redesign) -> Form:
    head = ["Design", "Tokens each", "Pot", "Other changes", "Best seat (%)", "Worst seat (%)"]
    return _empty(head, "ABCD", on_screen=True)
