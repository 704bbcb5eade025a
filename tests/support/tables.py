"""Tables with no server: the test keeps the time, and bots answer at once."""

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import PACE, Options, Table


class Clock:
    def __init__(self):
        self.seconds = 0

    def __call__(self):
        return self.seconds


def seated(game, *bots, seed=1, thread=None, **options):
    """A table and its clock. The bots sit last, and each person's key is "key" and their name."""
    people = ["Ann", "Bo", "Cy", "Di"][: game.players - len(bots)]
    players = [Player(name, f"key {name}", here=True) for name in people]
    players += [Player(f"Bot {n}", bot=bot) for n, bot in enumerate(bots, 1)]
    clock = Clock()
    return Table(game, players, Options(**options), seed=seed, thread=thread, now=clock), clock


def wait(table, clock, seconds=PACE + 0.1):
    clock.seconds += seconds
    table.tick()


def play_one(table, clock, rng):
    """Let any one person who is waited for do something legal, or else let time pass."""
    people = [seat for seat in table.waiting_for if not table.players[seat].is_automatic]
    if not people:
        wait(table, clock)
    elif rolled := table.roll_to_call:
        table.call(rolled.seat, f"{rolled.acting} {rolled.counting or ''}")
    else:
        seat = rng.choice(people)
        table.move(seat, table.game.write_move(rng.choice(table.choices(seat))))


def play_out(table, clock, rng):
    while not table.record.result:
        play_one(table, clock, rng)
