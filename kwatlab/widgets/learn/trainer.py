"""The word trainer."""

from collections.abc import Iterable
from typing import Any

import traitlets

from kwatlab.awatese import planning
from kwatlab.awatese.learner import Clock, Learner
from kwatlab.awatese.path import UNITS, WORDS
from kwatlab.awatese.progress import Answer, Progress, read_progress
from kwatlab.awatese.rounds import ExerciseRound
from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.pictures import Picture
from kwatlab.core.policy import seeded
from kwatlab.core.text import counted, quote
from kwatlab.printing.words import TAKEAWAYS
from kwatlab.widgets.learn.scene import announcement, path_scene, round_scene, trainer_kit
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import Reply, action, download, uploaded
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.faces import kwat_dice_stills

LONGEST_ANSWER = 60


class WordTrainer(Board):
    """Learn the Awatese dice words, a few at a time, and review them as they fall due.

    `known` and `due` are tuples of words, and read-only traits for `observe` and `dlink`.
    `clock` is a function that gives the time as a datetime, in place of the real one.
    """

    _entry = "learn/main.js"

    known = traitlets.Tuple(read_only=True)
    due = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        *,
        clock: Clock | None = None,
        seed: int | None = None,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        if clock is not None and not callable(clock):
            raise BadSetting(f"The clock must be a function giving a datetime, not {quote(clock)}.")
        self._learner, self._rng = Learner(clock), seeded(seed)
        self._round: ExerciseRound | None = None
        kit = {**trainer_kit(), "longestAnswer": LONGEST_ANSWER}
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._begin()

    def _draw(self) -> dict[str, Any]:
        self.set_trait("known", tuple(self._learner.known()))
        self.set_trait("due", tuple(self._learner.due()))
        current = self._round
        return {
            "round": current and round_scene(current),
            "path": self._path() if not current or current.finished else None,
            "announce": announcement(current),
        }

    def _path(self) -> dict[str, Any]:
        return path_scene(self._learner)

    def _still(self) -> Picture:
        return stills.card("Learn the dice words", *kwat_dice_stills(), self._summary())

    def _summary(self) -> str:
        return f"{len(self.known)} of {len(WORDS)} words known, {len(self.due)} due"

    def _to_keep(self, answers: Iterable[Answer]) -> Reply:
        """The reply that has the browser add answers to its copy."""
        learner = self._learner
        return {"progress": Progress(learner.era, answers).content(), "known": learner.known()}

    @property
    def _playing(self) -> ExerciseRound:
        if self._round is None:
            raise IllegalMove("No round is under way. Start one first.")
        return self._round

    @action("start", once=True)
    def _start(self, unit: int | None = None, skip_review: bool = False) -> None:
        learner = self._learner
        if unit is not None:
            chosen = UNITS[whole_number("The unit", unit, 0, len(UNITS) - 1)]
            plan = planning.next_in_unit(learner, chosen) or planning.practice(learner, chosen)
        else:
            onward = planning.next_on_path(learner) if skip_review else None
            plan = onward or planning.suggestion(learner)
        self._round = ExerciseRound(plan, learner, self._rng)

    @action("stop", once=True)
    def _stop(self) -> None:
        self._round = None

    @action("go on", once=True)
    def _go_on(self) -> Reply:
        return self._to_keep(self._playing.go_on())

    @action("pick", once=True)
    def _pick(self, option: str | None) -> Reply:
        return self._to_keep(self._playing.pick(option))

    @action("type", once=True)
    def _type(self, text: str) -> Reply:
        if len(text) > LONGEST_ANSWER:
            raise IllegalMove(f"An answer can have {LONGEST_ANSWER} characters. Shorten it.")
        return self._to_keep(self._playing.type(text))

    @action("pair")
    def _pair(self, word: str, partner: str) -> None:
        self._playing.pair(word, partner)

    @action("act", once=True)
    def _act(self, piles: list[int]) -> Reply:
        return self._to_keep(self._playing.act(piles))

    @action("merge")
    def _merge(self, copy: str, whole: bool = False) -> Reply:
        """Take in the browser's answers. If they are its `whole` copy, send what that lacks."""
        theirs, era = read_progress(copy), self._learner.era
        self._learner.merge(theirs)
        if self._learner.era != era:
            self._round = None
        lacking = set(self._learner.progress.answers) if whole else set()
        if theirs.era == self._learner.era:
            lacking -= set(theirs.answers)
        return self._to_keep(lacking)

    @action("export")
    def _export(self) -> Reply:
        return download("awatese-progress.json", "application/json", self._learner.progress.dumps())

    @action("import")
    def _import(self, file: str) -> Reply:
        """A file is chosen on purpose, so its answers count even if it is from before an erase."""
        added = self._learner.add(read_progress(uploaded(file)).answers)
        notice = f"Added {counted(len(added), 'answer')} to your progress."
        return {**self._to_keep(added), "notice": notice if added else "That file has nothing new."}

    @action("take away")
    def _take_away(self, what: str) -> Reply:
        takeaway = TAKEAWAYS[one_of("The file", what, TAKEAWAYS)]
        return {
            **download(takeaway.name, takeaway.media_type, takeaway.make()),
            "notice": f"Open {takeaway.name} from your downloads.",
        }
