"""Choosing a lesson and a table, and printing their papers from the browser."""

from typing import Any

from kwatlab.core.checks import one_of, read_setting, whole_number, write_setting
from kwatlab.core.errors import KwatlabError
from kwatlab.core.formats import Format
from kwatlab.core.pictures import Picture
from kwatlab.course.catalogue import KEYS, get_lesson
from kwatlab.course.lesson import Later, Lesson
from kwatlab.course.own_question import QUESTION, is_question, question_settings
from kwatlab.course.tables import USUAL_TABLE, is_fair, setting
from kwatlab.games.kwat.rules import Kwat
from kwatlab.printing import papers
from kwatlab.widgets.lesson.address import lesson_address
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import Reply, action, download
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.shared.journal import ShelfWork
from kwatlab.widgets.shared.links import Query, take, take_rules

CHOICES = Format("kwatlab-printouts", 1, "choice of printouts", most_bytes=10**6)

_PAPERS = (*papers.LESSON_PAPERS, *papers.GAME_PAPERS)
# The number that stands for a teacher's own lesson.
_OWN = 0


class Printouts(Board):
    """Each lesson's plan, worksheet and key, paper dice, a rules card and Qwinto sheets."""

    _entry = "printouts/main.js"

    def __init__(
        self, lesson: int | str | Lesson = 1, *, dashboard: bool = False, **widget_options: Any
    ) -> None:
        """`lesson` is a number of the course, your own Lesson, or the link to your own question."""
        lesson = get_lesson(lesson) if isinstance(lesson, str) else lesson
        self._own = lesson if isinstance(lesson, Lesson) else None
        self._choose(_OWN if isinstance(lesson, Lesson) else lesson, "plan", {})
        titles = [get_lesson(key).title for key in KEYS]
        kit = {"lessons": titles, "dice": kwat_dice_kit()}
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._begin(remember_as=None if self._own else "printouts")

    def _choose(self, number: int, paper: str, changes: dict[str, Any]) -> None:
        """Take on all three, or raise and take on none."""
        number = whole_number("The lesson", number, _OWN if self._own else 1, len(KEYS))
        one_of("The paper", paper, _PAPERS)
        table = Kwat.from_rules(changes)
        changes = {rule: getattr(table, rule) for rule in changes}
        changes |= papers.changed_rules(table, USUAL_TABLE)
        is_own = number == _OWN
        self._lesson = self._own if self._own and is_own else papers.lesson_with(number, changes)
        self._number, self._paper, self._table, self._changes = number, paper, table, changes

    def _unsolved(self) -> Later | None:
        """A slow step that the chosen paper is waiting for."""
        if self._paper in papers.GAME_PAPERS:
            return None
        waiting = (step.body for step in self._lesson.steps if not step.is_ready)
        return next((body for body in waiting if isinstance(body, Later)), None)

    def _page(self) -> str:
        if self._paper in papers.GAME_PAPERS:
            return papers.game_page(self._paper, self._table)
        return papers.lesson_page(self._paper, self._lesson)

    def _draw(self) -> dict[str, Any]:
        lesson, unsolved = self._lesson, self._unsolved()
        rules = {rule: write_setting(value) for rule, value in self._table.rules().items()}
        del rules["together"]  # It changes no chance, so no paper mentions it.
        if "players" not in self._changes:
            rules["players"] = ""  # Lessons differ in their usual number.
        return {
            "lesson": self._number,
            "own": self._own and self._own.title,
            "about": " · ".join(
                filter(None, [lesson.level, f"{lesson.minutes} minutes. {lesson.aim}"])
            ),
            "address": lesson_address(lesson, self._changes),
            "paper": self._paper,
            "rules": rules,
            "table": self._table_in_words(),
            "changed": bool(self._changes),
            "page": None if unsolved else self._page(),
            "progress": unsolved.progress if unsolved else 1,
            "announce": "Working out the answers." if unsolved else f"Ready: {self._file_name()}",
        }

    def _table_in_words(self) -> str:
        """The table that the chosen paper is for."""
        if self._paper == "dice" and not is_fair(self._table):
            return "Paper dice have no weights, so they will not match this table."
        if self._paper in papers.GAME_PAPERS:
            return setting(self._table)
        if not (table := self._lesson.table):
            return "This lesson is the same at any table."
        if table.players == self._table.players or self._number == _OWN:
            return setting(table)
        return f"{setting(table)} Only this lesson has {table.players} players."

    def _file_name(self) -> str:
        return papers.GAME_PAPERS.get(self._paper) or papers.file_name(self._paper, self._lesson)

    def _still(self) -> Picture:
        return stills.card("Printouts", self._lesson.title, self.scene["about"], self._file_name())

    def _summary(self) -> str:
        return f"lesson {self._number}, {self._paper}"

    @action("choose lesson")
    def _choose_lesson(self, number: int) -> None:
        paper = self._paper if self._paper in papers.LESSON_PAPERS else "plan"
        self._choose(number, paper, self._changes)

    @action("choose paper")
    def _choose_paper(self, paper: str) -> None:
        self._paper = one_of("The paper", paper, _PAPERS)

    @action("set table")
    def _set_table(self, rules: dict[str, str]) -> None:
        typed = {
            rule: read_setting(text)
            for rule, text in rules.items()
            if rule != "players" or text.strip()
        }
        table = Kwat.from_rules(typed)
        # A number of players is kept even if it is usual here, as it may not be in another lesson.
        players = {"players": table.players} if "players" in typed else {}
        self._choose(self._number, self._paper, papers.changed_rules(table, USUAL_TABLE) | players)

    @action("work")
    def _work_on(self) -> None:
        if unsolved := self._unsolved():
            unsolved.work_for()

    @action("print", once=True)
    def _print(self) -> Reply:
        # The preview may be a choice behind, so the page to print is asked for.
        return {"page": self._page()}

    @action("download")
    def _download(self) -> Reply:
        return download(self._file_name(), "text/html;charset=utf-8", self._page())

    def _link_settings(self) -> dict[str, object]:
        which = question_settings(self._lesson.key) or {"lesson": self._number}
        return {**which, "paper": self._paper, **self._changes}

    def _follow_link(self, query: Query) -> None:
        number = read_setting(take(query, "lesson", str(self._number)))
        paper = take(query, "paper", self._paper)
        if QUESTION in query:
            self._own, number = get_lesson(f"{QUESTION}={take(query, QUESTION)}"), _OWN
        self._choose(number, paper, take_rules(query))

    def _work(self) -> ShelfWork:
        asked = {QUESTION: self._lesson.key} if is_question(self._lesson.key) else {}
        heading = CHOICES.stamp(lesson=self._number, paper=self._paper, **asked)
        return ShelfWork(heading, "rules", list(self._changes.items()), list, expendable=True)

    def _resume(self, stored: str) -> Reply:
        content = CHOICES.read(stored)
        try:
            self._own = get_lesson(content[QUESTION]) if QUESTION in content else self._own
            self._choose(content["lesson"], content["paper"], dict(content["rules"]))
        except KwatlabError as error:
            raise CHOICES.damaged(str(error)) from None
        except (KeyError, TypeError, ValueError):
            raise CHOICES.damaged("part of it is missing or of the wrong kind.") from None
        return {}
