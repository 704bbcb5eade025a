"""Kinds of round. A plan's `lesson` is the key of a kind listed here, or else names a lesson."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, NamedTuple

from kwatlab.classroom.own_lessons import is_own, offered
from kwatlab.classroom.store import Round, Store
from kwatlab.core.checks import one_of
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.entrance import Entrance

# By name, since each kind's page for the teacher offers all the others.
_KINDS: dict[str, str] = {
    "awatese": "kwatlab.widgets.learn.in_class.kind:WordsRound",
    "tables": "kwatlab.widgets.hall.tables:TablesRound",
    "tournament": "kwatlab.widgets.hall.tournament:TournamentRound",
    "challenge": "kwatlab.widgets.hall.challenge:ChallengeRound",
}
_LESSONS = "kwatlab.widgets.classroom.lessons:LessonRound"
_MISSING = "kwatlab.widgets.classroom.missing:MissingRound"


class Field(NamedTuple):
    """A rule in the form for a new round. It is typed, unless it has options."""

    rule: str
    label: str
    options: Sequence[tuple[str, str]] = ()
    """Each value, as `write_setting` spells it, with its words."""
    when: tuple[str, str] | None = None
    """Another rule and the value that it must have, for this field to be shown."""


KWAT_RULES = Field("kwat", "")
"""Stands for all the fields of Kwąt's house rules, which must be among the kind's `usual`."""


@dataclass(frozen=True)
class Classroom:
    """What a round can ask of the room that it is played in. Pupils are named by their ids."""

    store: Store
    entrance: Entrance
    wake: Callable[[Iterable[int]], None] = lambda _: None
    """Redraws those pupils' pages at once, and the teacher's within a tick."""
    present: Callable[[], Collection[int]] = tuple
    """The pupils who have a page open."""
    seated: Callable[[], Collection[int]] = tuple
    """The same, and those whose phones may only be asleep."""


class LiveRound:
    """The round that is being played, and whatever its boards share. A subclass is a kind of round.

    It is made anew after a restart, or when the teacher comes back to it, so what must last goes
    in the store. Its boards are sent the action "catch up" when they are to be redrawn.
    """

    title: ClassVar[str]
    about: ClassVar[str] = ""
    """A sentence for the form."""
    usual: ClassVar[Mapping[str, Any]] = {}
    """Every rule, with the value that the form starts from."""
    fields: ClassVar[Sequence[Field]] = ()
    pupil_entry: ClassVar[str]
    teacher_entry: ClassVar[str]
    teacher_has_thread: ClassVar[bool] = False
    """Without one, every board and every tick runs on the event loop, and needs no lock."""

    def __init__(self, room: Classroom, now: Round) -> None:
        self.room, self.id = room, now.id
        self.rules: dict[str, Any] = json.loads(now.plan)["rules"]

    @classmethod
    def plan(cls, key: str, rules: Mapping[str, Any] | None) -> str:
        """A plan as JSON, with every rule checked and spelt out."""
        # Kwąt has rules beyond the usual, and refuses by itself any that it does not know.
        has_kwat = any(field.rule == KWAT_RULES.rule for field in cls.fields)
        for rule in () if has_kwat else rules or {}:
            one_of("A rule of this round", rule, cls.usual)
        checked = cls.check({**cls.usual, **(rules or {})})
        return json.dumps({"lesson": key, "rules": checked}, sort_keys=True)

    @classmethod
    def check(cls, rules: dict[str, Any]) -> dict[str, Any]:
        """The rules as they are to be stored, or a BadSetting. They must pass a second time."""
        return rules

    @classmethod
    def check_kept(cls, rules: dict[str, Any], kept: dict[str, Any]) -> None:
        """Raise, in any way, if what a class's copy has kept with such a round cannot be read."""

    @classmethod
    def name(cls, plan: str) -> str:
        """What the teacher's page calls a round with that plan."""
        return cls.title

    @classmethod
    def rows(cls, store: Store, played: Round) -> Iterable[Mapping[str, object]]:
        """A round's rows in the CSV, by the names of its columns from "pupil" on."""
        return ()

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[dict[str, Any]]:
        """A round's results as `picture.js` draws them, the main one first, to look back at."""
        return []

    def pupil(self, pupil: int, token: str) -> Board:
        """That pupil's board, whose `_entry` is `pupil_entry`."""
        raise NotImplementedError

    def teacher(self) -> Board:
        """The teacher's board, a subclass of `Leading` whose `_entry` is `teacher_entry`."""
        raise NotImplementedError

    def standings(self) -> dict[int, str]:
        """A few words on each pupil, for the private view, which asks from a thread of its own."""
        return {}

    def carries_on_into(self, now: Round) -> bool:
        """Whether these boards serve that round. If not, every page reloads and gets a new one."""
        return now.id == self.id

    def is_slow(self, token: str, message: str | None) -> bool:
        """Whether a pupil's message, or with None the making of their board, needs a thread."""
        return False

    def tick(self, now: Round) -> None:
        """Called every 0.4 s, and after each of the teacher's actions."""

    def close(self) -> None:
        """Stop any work of its own."""


def other_kinds() -> dict[str, type[LiveRound]]:
    """Every kind but the lessons, by key."""
    return {key: _kind_named(key) for key in _KINDS}


def _kind_named(key: str) -> type[LiveRound]:
    """The kind for a plan's `lesson`."""
    return _kind_at(_KINDS.get(key, _LESSONS))


def _kind_at(place: str) -> type[LiveRound]:
    module, name = place.split(":")
    kind: type[LiveRound] = getattr(import_module(module), name)
    return kind


def kind_of(plan: str) -> type[LiveRound]:
    """The kind of round that a plan is for."""
    key = json.loads(plan)["lesson"]
    return _kind_at(_MISSING) if _is_missing(key) else _kind_named(key)


def is_lesson(plan: str) -> bool:
    """Whether `lesson_of` takes this plan."""
    key = json.loads(plan)["lesson"]
    return key not in _KINDS and not _is_missing(key)


def _is_missing(key: str) -> bool:
    return is_own(key) and key not in offered()


def plan_for(key: str, rules: Mapping[str, Any] | None = None) -> str:
    """The checked plan for a round of any kind."""
    return _kind_named(key).plan(key, rules)
