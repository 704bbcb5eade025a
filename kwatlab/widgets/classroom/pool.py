"""Pooling result codes and answer files, with no class server."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kwatlab.classroom.markbook import write_markbook
from kwatlab.classroom.own_lessons import MissingLesson, is_own, offer, why_missing
from kwatlab.classroom.pasted import find_codes
from kwatlab.classroom.plan import lesson_of, make_plan, plan_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.spreadsheet import write_results
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted
from kwatlab.course.catalogue import get_lesson, is_ready_made
from kwatlab.course.lesson import Lesson
from kwatlab.course.own_question import key_in_link, question_settings
from kwatlab.course.workbook import ANSWERS
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.classroom.choices import as_typed, choices_kit, own_choices
from kwatlab.widgets.classroom.pooling import Pooling, check_results
from kwatlab.widgets.classroom.progress import progress_scene
from kwatlab.widgets.classroom.scene import pooled_scene
from kwatlab.widgets.lesson.address import lesson_address
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import Reply, action, download
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.shared.journal import ShelfWork

POOL = Format("kwatlab-pool", 2, "pool of results", most_bytes=5 * 10**6)


class ResultPool(Pooling):
    """Adds up pupils' result codes and handed-in files for one lesson."""

    _entry = "classroom/pool.js"

    def __init__(
        self,
        lesson: int | str | Lesson = 2,
        table: Kwat | None = None,
        *,
        remember: bool = True,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        """The lesson and table are those that the pupils used. `remember` keeps the pool.

        The lesson may also be your own Lesson, or the link to your own question.
        """
        if isinstance(lesson, Lesson) and table:
            raise BadSetting("Your own lesson is already worked out. Give its parts the table.")
        chosen = lesson if isinstance(lesson, Lesson) else get_lesson(lesson, table)
        self._plan = plan_of(chosen)
        self._own = {} if is_ready_made(chosen) else {offer(chosen): chosen}
        name = chosen.name if lesson is chosen or not chosen.number else lesson
        self._results: tuple[Result, ...] = ()
        self._revealed = self._shows_names = False
        self._chosen: list[str] = []
        choices = choices_kit()
        kit = {**choices, "dice": kwat_dice_kit(), "mostBytes": ANSWERS.most_bytes}
        # Free rolling has no page of its own to give out codes.
        kit["lessons"] = [*choices["lessons"][:-1], *own_choices(self._own)]
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._begin(remember_as=f"pool-{name}" if remember else None)

    def add_code(self, code: str) -> None:
        """Count one result code, or raise an error that says why it was not counted.

        A name may stand beside it. A pupil's later code replaces their earlier one.
        """
        found = list(find_codes(self._plan, " ".join(code.splitlines())))
        if len(found) != 1:
            raise BadSetting("Give one result code at a time.")
        receipt = self._receipt(code, found[0].read, None)
        self._revision += 1
        self._refresh()
        if receipt["outcome"] not in ("counted", "replaced"):
            raise BadSetting(receipt["text"])

    def to_csv(self) -> str:
        """The results as CSV text."""
        return write_results(self._rounds())

    def _rounds(self) -> Sequence[tuple[str, Sequence[Result]]]:
        return [(self._plan, self._results)]

    def _current_plan(self) -> str:
        return self._plan

    def _keep(self, result: Result) -> int:
        pupil = result.pupil or len(self._results) + 1
        kept = replace(result, pupil=pupil)
        self._results = (*self._results[: pupil - 1], kept, *self._results[pupil:])
        return pupil

    def _set_left_out(self, pupil: int, out: bool) -> None:
        self._keep(replace(self._results[pupil - 1], left_out=out))

    def _chosen_reasons(self) -> list[str]:
        return self._chosen

    def _set_chosen_reasons(self, ids: list[str]) -> None:
        self._chosen = ids

    def _begin_round(self, plan: str) -> Reply:
        before = self._plan, self._results, self._revealed

        def restore() -> None:
            self._plan, self._results, self._revealed = before

        self._plan, self._results, self._revealed = plan, (), False
        return self._undoable(f"New round: {self._put_away(len(before[1]), 'result')}.", restore)

    @action("open")
    def _open(self, link: str, stored: str | None, piece: dict[str, Any] | None = None) -> Reply:
        """A question's link brings its round. Any other round goes under Earlier work."""
        asked = self._dashboard and not self._opened and key_in_link(link)
        reply = super()._open(link, stored, piece)
        if not asked:
            return reply
        try:
            plan = plan_of(get_lesson(asked))
        except KwatlabError as error:
            return reply | {"error": f"This link is broken, so its question was not used. {error}"}
        if plan == self._plan:
            return reply
        self._begin_round(plan)
        return self._send_journal()

    @action("reveal")
    def _reveal(self, on: bool) -> None:
        self._revealed = on

    @action("show names")
    def _show_names(self, on: bool) -> None:
        self._shows_names = on

    @action("erase names", once=True)
    def _erase_names(self) -> Reply:
        self._results = tuple(replace(result, name="") for result in self._results)
        return {"notice": "The names are erased from this pool. The results are kept."}

    @action("markbook")
    def _download_markbook(self) -> Reply:
        sheet = write_markbook([(1, self._plan, self._results)])
        return download("markbook.csv", "text/csv;charset=utf-8", sheet)

    def _draw(self) -> dict[str, Any]:
        plan, lesson = json.loads(self._plan), lesson_of(self._plan)
        return {
            "pooled": pooled_scene(lesson, self._results, self._revealed, self._chosen),
            "progress": progress_scene(lesson, self._results) if self._shows_names else None,
            "plan": {**plan, "rules": as_typed(plan["rules"])},
            "link": lesson_address(lesson, self._link_settings()),
            "announce": counted(len(self._results), "result"),
        }

    def _still(self) -> Picture:
        return stills.card("A class's results", lesson_of(self._plan).title, self.scene["announce"])

    def _summary(self) -> str:
        return f"{lesson_of(self._plan).title} {counted(len(self._results), 'result')}"

    def _link_settings(self) -> dict[str, object]:
        lesson = lesson_of(self._plan)
        return lesson.table.rules() if lesson.table else question_settings(lesson.key)

    def _work(self) -> ShelfWork:
        return ShelfWork(POOL.stamp(**json.loads(self._plan)), "results", self._results, vars)

    def _resume(self, stored: str) -> Reply:
        content = POOL.read(stored)
        if is_own(key := str(content.get("lesson"))) and key not in self._own:
            raise MissingLesson(why_missing(key))
        try:
            plan = make_plan(content["lesson"], content["rules"])
            results = tuple(
                Result(**result | {"pupil": pupil})
                for pupil, result in enumerate(content["results"], 1)
            )
        except KwatlabError as error:
            raise POOL.damaged(str(error)) from None
        except (LookupError, TypeError, ValueError, AttributeError):
            raise POOL.damaged("part of it is missing or of the wrong kind.") from None
        check_results(plan, results, POOL)
        self._plan, self._results = plan, results
        return {"notice": "The results are as you left them."} if results else {}
