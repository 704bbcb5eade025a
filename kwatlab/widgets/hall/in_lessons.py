"""The games of Kwąt that a class has played, among the pooled results of lessons 8 and 10."""

from kwatlab.classroom.hall.expected import read_expected
from kwatlab.classroom.hall.played import PlayedGame
from kwatlab.classroom.store import Store
from kwatlab.course.activities.games import Match, SeatWins
from kwatlab.course.lesson import Lesson
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.classroom.kinds import is_lesson, kind_of
from kwatlab.widgets.classroom.panels import Scene, figure
from kwatlab.widgets.hall.pictures import plans_picture, seats_picture
from kwatlab.widgets.hall.tables import TablesRound


def played_pictures(store: Store, lesson: Lesson, revealed: bool) -> list[Scene]:
    """A picture for the lesson's first step that plays whole games, if the class has played any.

    It pools the rounds with the lesson's rules, or failing those, with the latest round's.
    """
    parts = (
        (at, one) for at, step in enumerate(lesson.steps) if step.is_ready for one in step.parts
    )
    at, part = next(
        ((at, one) for at, one in parts if isinstance(one, Match | SeatWins)), (0, None)
    )
    if not (part and (played := _played(store))):
        return []
    table = part.table if part.table in played else next(reversed(played))
    games, kept = played[table]
    if isinstance(part, Match):
        picture = plans_picture(games)
    else:
        picture = seats_picture(
            table, games, read_expected(kept, table.players) if revealed else None
        )
    seats = (
        "seats at a table" if table == part.table else "seats, with other rules than the lesson’s"
    )
    return [
        picture
        | {"key": "played", "step": at, "title": "Our own games", "name": ""}
        | {"figures": [*picture["figures"], figure(table.players, seats)]}
    ]


def _played(store: Store) -> dict[Kwat, tuple[list[PlayedGame], Scene]]:
    """By their rules, the latest last: the games, and the values kept with their rounds."""
    played: dict[Kwat, tuple[list[PlayedGame], Scene]] = {}
    for one in store.rounds():
        if is_lesson(one.plan) or not issubclass(kind := kind_of(one.plan), TablesRound):
            continue
        setting, games, kept = kind.stored(store, one)
        if games and isinstance(setting.game, Kwat):
            earlier, earlier_kept = played.pop(setting.game, ([], {}))
            played[setting.game] = earlier + games, earlier_kept | kept
    return played
