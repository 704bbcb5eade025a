"""The widgets that play a lesson, and an activity by itself."""

import zlib
from dataclasses import replace
from typing import Any

import traitlets

from kwatlab.classroom.codes import write_code
from kwatlab.classroom.nicknames import LONGEST_NAME
from kwatlab.classroom.results import mark_of, result_of
from kwatlab.core.checks import read_setting
from kwatlab.core.errors import BadFile, BadSetting, IllegalMove
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, quote
from kwatlab.course.catalogue import get_lesson
from kwatlab.course.lesson import Later, Lesson, Step
from kwatlab.course.own_question import NO_QUESTION, QUESTION, is_question, question_settings
from kwatlab.course.parts import Part
from kwatlab.course.tables import own_rules
from kwatlab.course.workbook import ANSWERS, Workbook, read_attempt, read_workbook, write_attempt
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.lesson.guide import guide_of, onward
from kwatlab.widgets.lesson.scene import lesson_scene
from kwatlab.widgets.lesson.still import lesson_still
from kwatlab.widgets.roller.scene import faces_kit
from kwatlab.widgets.shared.actions import Reply, action, download, uploaded
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.journal import ShelfWork
from kwatlab.widgets.shared.links import Query, take, take_rules


class LessonPlayer(Board):
    """A lesson, one step at a time.

    `answers` can be read. `work` is all of it as versioned text, which can be stored and set again.
    `step`, `paused` and `revealed` can be set, to lead a class. All are traits.
    """

    _entry = "lesson/main.js"
    _alone = False
    _gives_codes = True

    answers = traitlets.Dict(read_only=True)
    work = traitlets.Unicode()
    step = traitlets.Int(0)
    paused = traitlets.Bool(False)
    revealed = traitlets.Bool(True)

    def __init__(
        self,
        lesson: int | str | Lesson,
        table: Kwat | None = None,
        *,
        seed: int | None = None,
        remember: bool = True,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        """`lesson` is a number or key of the course, worked out for the `table`, or your own.

        It may be the link to your own question, or "question" for whichever is in a page's address.
        With `remember` the work is kept in the browser, unless a notebook gives a seed.
        """
        # No link or result code can name a subclass's rules, so its lesson counts as one's own.
        self._is_ours = not isinstance(lesson, Lesson) and not own_rules(table)
        if isinstance(lesson, Lesson) and table:
            raise BadSetting("Your own lesson is already worked out. Give its parts the table.")
        self._takes_questions = lesson == QUESTION
        lesson = NO_QUESTION if self._takes_questions else lesson
        chosen = lesson if isinstance(lesson, Lesson) else get_lesson(lesson, table)
        self._book, self._seed = Workbook.blank(chosen, seed), seed
        self._linked_seed: int | None = None
        self._stored = ""
        # Counts the times that work was replaced, so that the page drops what is half typed.
        self._edition = 0
        self._attempt = self._attempts = 1
        self._first_seed: int | None = None
        kit = {
            "faces": faces_kit(None),
            "guide": guide_of(chosen),
            "alone": self._alone,
            "mostBytes": ANSWERS.most_bytes,
        }
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._take_up(self._book)
        name = f"lesson-{chosen.key}"
        if not self._is_ours:
            prompts = [part.prompt for step in chosen.steps if step.is_ready for part in step.parts]
            prompts += filter(None, [own_rules(chosen.table)])
            name += f"-{zlib.crc32(repr([chosen.title, prompts]).encode()):x}"
        self._begin(remember_as=name if remember and (dashboard or seed is None) else None)

    @property
    def lesson(self) -> Lesson:
        """The lesson, as worked out for the table in force."""
        return self._book.lesson

    def _take_up(self, book: Workbook) -> None:
        if book.moves is not self._book.moves:
            self._revision += 1
        answers = book.answers
        self._book, self._stored = book, book.stored()
        with self._batch(), self.hold_trait_notifications():
            self.set_trait("answers", answers)
            self.work, self.step = self._stored, book.step

    def _replace(self, book: Workbook) -> None:
        self._edition += 1
        self._new_piece()
        self._take_up(book)

    def _read(self, data: str | bytes) -> Workbook:
        return read_workbook(data, self._lesson_for)

    def _lesson_for(self, key: str, table: Kwat | None) -> Lesson:
        if self._takes_questions and (is_question(key) or key == QUESTION):
            return NO_QUESTION if key == QUESTION else get_lesson(key)
        if key != self.lesson.key:
            raise BadFile(f"These answers are for another lesson, {quote(key)}. Open that one.")
        if table == self.lesson.table or not self._is_ours:
            return self.lesson
        return get_lesson(key, table)

    @traitlets.validate("work")
    def _valid_work(self, proposal: traitlets.Bunch) -> str:
        if proposal.value != self._stored:
            self._replace(self._read(proposal.value))
        return self._stored

    @traitlets.validate("step")
    def _valid_step(self, proposal: traitlets.Bunch) -> int:
        return self._book.turn_to(proposal.value).step

    @traitlets.observe("step", "paused", "revealed")
    def _follow_lead(self, change: traitlets.Bunch) -> None:
        self._revision += 1
        self._take_up(self._book.turn_to(self.step))

    def _draw(self) -> dict[str, Any]:
        scene = lesson_scene(self._book, paused=self.paused, revealed=self.revealed)
        is_last = self._book.shown_step == len(self.lesson.steps) - 1
        return {
            **scene,
            "edition": self._edition,
            "code": self._result_code(),
            "guide": guide_of(self.lesson)["id"],
            "onward": onward(self.lesson)
            if self._is_ours and self.lesson.number and is_last
            else None,
        }

    def _result_code(self) -> str | None:
        if not (self._gives_codes and self.answers) or own_rules(self.lesson.table):
            return None
        result = result_of(self._book, self.answers, "file")
        if self._first_seed is not None:
            result = replace(result, mark=mark_of(self._first_seed), attempt=self._attempt)
        return write_code(self.lesson, result) if result.counts else None

    def _still(self) -> Picture:
        return lesson_still(self.lesson, self.scene, alone=self._alone)

    def _summary(self) -> str:
        place = f"Step {self._book.shown_step + 1} of {len(self.lesson.steps)}"
        return f"{self.lesson.title} {place}, {counted(len(self.answers), 'answer')}"

    def _check_not_paused(self) -> None:
        if self.paused:
            raise IllegalMove("The lesson is paused. Your work is safe.")

    @action("go")
    def _go(self, step: int) -> None:
        self._check_not_paused()
        if step > self._book.last_open_step:
            raise IllegalMove("Lock your prediction first.")
        self.step = step

    @action("do")
    def _do(self, key: str, move: Any) -> None:
        self._check_not_paused()
        if not self.revealed and self.lesson.find(key)[0] >= self.lesson.reveal_step:
            raise IllegalMove("Wait for your teacher to open this step.")
        self._take_up(self._book.do(key, move))

    @action("repeat")
    def _repeat(self, key: str, move: Any) -> None:
        """One of a run of quick taps. Any that arrive after the part's last roll are no mistake."""
        _, part = self.lesson.find(key)
        if not part.is_done(self._book.state(part)):
            self._do(key, move)

    @action("work")
    def _work_on_step(self) -> None:
        body = self.lesson.steps[self._book.shown_step].body
        if isinstance(body, Later):
            body.work_for()

    @action("guide")
    def _send_guide(self) -> Reply:
        """For a page whose lesson or table is not the one that its kit was made for."""
        return {"guide": guide_of(self.lesson)}

    @action("hand in")
    def _hand_in(self, name: str) -> Reply:
        if len(name) > LONGEST_NAME:
            raise BadSetting(f"Shorten the name to {LONGEST_NAME} characters.")
        words = "".join(letter if letter.isalnum() else " " for letter in name).split()
        file = "-".join([self.lesson.name, *words, "answers.json"])
        text = self._book.handed_in(name.strip(), self._attempt, self._first_seed)
        return download(file, "application/json", text)

    @action("open answers")
    def _open_answers(self, file: str) -> Reply:
        data = uploaded(file)
        return self._swap(self._read(data), ANSWERS.read(data), "Answers opened.")

    @action("start again", once=True)
    def _start_again(self) -> Reply:
        place = self._work().place
        if self._book.moves:
            place = write_attempt(self._attempts + 1, read_attempt(place, self._book.seed)[1])
        notice = f"This is attempt {place['attempt']}."
        return self._swap(Workbook.blank(self.lesson, self._seed), place, notice)

    def _swap(self, book: Workbook, place: dict[str, Any], notice: str) -> Reply:
        self._check_not_paused()
        before, earlier_place = self._book, self._work().place

        def restore() -> None:
            self._replace(before)
            self._return_to(earlier_place)

        read_attempt(place, book.seed)
        self._replace(book)
        self._return_to(place)
        return self._undoable(notice, restore)

    def _work(self) -> ShelfWork:
        book, step = self._book, f"step {self._book.shown_step + 1} of {len(self.lesson.steps)}"
        title = f"Attempt {self._attempt}: {counted(len(self.answers), 'answer')}, {step}"
        place = write_attempt(self._attempt, self._first_seed)
        return ShelfWork(book.heading(), "moves", book.moves, list, title=title, place=place)

    def _return_to(self, place: dict[str, Any]) -> None:
        self._attempt, first_seed = read_attempt(place, self._book.seed)
        self._first_seed = first_seed if self._attempt > 1 else None
        self._attempts = max(self._attempts, self._attempt)

    def _resume(self, stored: str) -> Reply:
        self.work = stored
        return {"notice": "Your answers are as you left them."} if self.answers else {}

    def _link_settings(self) -> dict[str, object]:
        table = self.lesson.table
        settings: dict[str, object] = dict(table.rules()) if table and self._is_ours else {}
        settings |= question_settings(self.lesson.key)
        if self._book.seed == self._linked_seed:
            settings["seed"] = self._linked_seed
        return settings

    def _follow_link(self, query: Query) -> None:
        names_seed = "seed" in query
        seed = read_setting(take(query, "seed", str(self._seed)))
        lesson = self.lesson
        if QUESTION in query:
            lesson = self._lesson_for(f"{QUESTION}={take(query, QUESTION)}", None)
        if rules := take_rules(query):
            if not (lesson.table and self._is_ours):
                raise BadSetting("This lesson has no table to change.")
            lesson = get_lesson(lesson.key, Kwat.from_rules(lesson.table.rules() | rules))
        self._replace(Workbook.blank(lesson, seed))
        self._seed, self._linked_seed = seed, seed if names_seed else None


class Activity(LessonPlayer):
    """One activity or question from `kwatlab.course`, with no lesson round it."""

    _alone = True
    _gives_codes = False

    def __init__(self, part: Part[Any], **options: Any) -> None:
        """Takes LessonPlayer's `seed` and `remember`. Its result is in `answers`, under its key."""
        if not isinstance(part, Part):
            raise BadSetting(f"Give an activity or question of kwatlab.course, not {quote(part)}.")
        super().__init__(Lesson(part.prompt, [Step(part.key, [part])]), **options)

    def _summary(self) -> str:
        return self.lesson.title
