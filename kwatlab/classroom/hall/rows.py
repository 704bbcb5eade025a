"""A round's finished games in the class's CSV."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from kwatlab.classroom.hall.challenge import read_verdicts
from kwatlab.classroom.hall.played import PlayedGame
from kwatlab.classroom.roster import Pupil
from kwatlab.classroom.spreadsheet import Row, pupil_cells


def game_rows(
    games: Iterable[PlayedGame], pupils: Iterable[Pupil], kept: Mapping[str, Any]
) -> Iterator[Row]:
    """A row for each fact about each pupil's seat. All of one game's rows have the same `part`."""
    cells = {one.id: pupil_cells(one) for one in pupils if not one.removed}
    verdicts = read_verdicts(kept)
    for number, game in enumerate(games, 1):
        for place, seat in enumerate(game.seats, 1):
            if seat.pupil is None or seat.pupil not in cells:
                continue
            facts: dict[str, object] = {}
            if len(game.seats) > 1:
                facts = {
                    "deal": game.deal,
                    "table": game.table,
                    "seat": place,
                    "won": int(seat.won),
                }
                facts["moves by a bot"] = seat.bot_moves
            if seat.score is None:
                facts |= {"rolls": seat.rolls, "passes": seat.passes, "rolls in all": game.length}
            else:
                facts |= {"score": seat.score, "turns in all": game.length}
            if verdict := verdicts.get(seat.pupil):
                facts["points lost by decisions"] = verdict.cost
            who = {**cells[seat.pupil], "part": f"game {number}"}
            yield from ({**who, "question": name, "answer": fact} for name, fact in facts.items())
