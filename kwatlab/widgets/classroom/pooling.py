"""What the teacher's page and the stand-alone pool both do with results."""

from collections.abc import Callable, Sequence
from functools import partial

from kwatlab.classroom.homework.owners import WhoseWork
from kwatlab.classroom.homework.placing import NEW_PUPIL, count_instead, place
from kwatlab.classroom.homework.versions import describe, key_of
from kwatlab.classroom.pasted import find_codes
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.results import Result, read_file
from kwatlab.classroom.spreadsheet import write_results
from kwatlab.core.checks import read_settings, whole_number
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.course.lesson import Later
from kwatlab.widgets.classroom.progress import progress_scene
from kwatlab.widgets.classroom.reasons import all_reasons, choose_reason
from kwatlab.widgets.classroom.scene import pooled_scene
from kwatlab.widgets.shared.actions import Reply, action, download, uploaded
from kwatlab.widgets.shared.board import Board

_LONGEST_LABEL = 120


def check_results(plan: str, results: Sequence[Result], source: Format) -> None:
    """Refuse stored results that could not be shown or downloaded."""
    try:
        pooled_scene(lesson_of(plan), results, revealed=True)
        progress_scene(lesson_of(plan), results)
        write_results([(plan, results)])
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        raise source.damaged("part of it is missing or of the wrong kind.") from None


class Pooling(Board):
    """Takes in codes and files. A subclass says where the results are kept."""

    _follows_links = False

    def _rounds(self) -> Sequence[tuple[str, Sequence[Result]]]:
        """Each round's plan and results. The last is on screen."""
        raise NotImplementedError

    def _current_plan(self) -> str:
        raise NotImplementedError

    def _keep(self, result: Result) -> int:
        """Keep a result as its pupil's, or as a new pupil's if it has none. Returns their id."""
        raise NotImplementedError

    def _set_left_out(self, pupil: int, out: bool) -> None:
        """Leave out the pupil with that id, or count them again."""
        raise NotImplementedError

    def _chosen_reasons(self) -> list[str]:
        """The ids of the reasons that are on the projector."""
        raise NotImplementedError

    def _set_chosen_reasons(self, ids: list[str]) -> None:
        raise NotImplementedError

    def _begin_round(self, plan: str) -> Reply:
        raise NotImplementedError

    def _receipt(self, label: str, read: Callable[[str], Result], whose: int | None) -> Reply:
        """Take in one code or file, and say what became of it."""
        plan, results = self._rounds()[-1]
        receipt: Reply = {"label": label[:_LONGEST_LABEL]}
        try:
            placing = place(lesson_of(plan), read(plan), results, whose)
            ids = [self._keep(result) for result in placing.changed]
        except WhoseWork as doubt:
            choices = [*doubt.pupils, NEW_PUPIL]
            return receipt | {"outcome": "asked", "text": str(doubt), "whose": choices}
        except KwatlabError as error:
            return receipt | {"outcome": "refused", "text": str(error)}
        if placing.instead:
            receipt |= {"pupil": ids[-1], "instead": key_of(placing.instead)}
        if placing.may_be_another:
            receipt |= {"whose": [NEW_PUPIL]}
        text = placing.text or f"Counted as pupil {ids[-1]}."
        return receipt | {"outcome": placing.outcome, "text": text}

    @action("add codes")
    def _add_codes(self, text: str, whose: int | None = None) -> Reply:
        self._revision += 1
        if not (codes := list(find_codes(self._current_plan(), text))):
            raise BadSetting("Type or paste the pupils’ codes first, one on each line.")
        receipts = [self._receipt(one.text, one.read, whose) | {"line": one.text} for one in codes]
        return {"receipts": receipts}

    @action("add file")
    def _add_file(self, file: str, name: str, whose: int | None = None) -> Reply:
        self._revision += 1
        return {"receipts": [self._receipt(name, partial(read_file, data=uploaded(file)), whose)]}

    @action("count instead")
    def _count_instead(self, pupil: int, version: int) -> Reply:
        plan, results = self._rounds()[-1]
        chosen = count_instead(results, pupil, version)
        before = next(one for one in results if one.pupil == pupil)
        self._keep(chosen)
        self._revision += 1
        text = f"Pupil {pupil} now counts with {describe(lesson_of(plan), chosen)}."
        return {"said": {"text": text, "pupil": pupil, "instead": key_of(before)}}

    @action("leave out")
    def _leave_out(self, pupil: int, out: bool) -> Reply:
        results = self._rounds()[-1][1]
        pupil = results[whole_number("The pupil", pupil + 1, 1, len(results)) - 1].pupil
        self._set_left_out(pupil, out)
        self._revision += 1
        notice = f"Pupil {pupil} is {'left out' if out else 'counted again'}."
        return self._undoable(notice, lambda: self._set_left_out(pupil, not out), same_piece=True)

    @action("new round")
    def _new_round(self, lesson: str, rules: dict[str, str]) -> Reply:
        # A link's commas do not make it a list.
        as_pasted = {"link": rules["link"]} if "link" in rules else {}
        plan = make_plan(lesson, read_settings(rules) | as_pasted)
        self._revision += 1
        return self._begin_round(plan)

    @action("reasons")
    def _read_reasons(self) -> Reply:
        plan, results = self._rounds()[-1]
        return {"reasons": all_reasons(lesson_of(plan), results)}

    @action("project")
    def _project(self, reason: str, on: bool) -> None:
        reasons = self._read_reasons()["reasons"]
        self._set_chosen_reasons(choose_reason(reasons, self._chosen_reasons(), reason, on))

    @action("work")
    def _work_out_answer(self) -> None:
        for step in lesson_of(self._current_plan()).steps:
            if isinstance(step.body, Later):
                step.body.work_for()

    @action("download")
    def _download(self) -> Reply:
        sheet = write_results(self._rounds())
        return download("class-results.csv", "text/csv;charset=utf-8", sheet)
