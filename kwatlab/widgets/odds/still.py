"""A still picture of one set-up in the odds lab."""

from kwatlab.core.guard import has_rules_of
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, listing, percent
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.odds.any_game import describe
from kwatlab.widgets.odds.trial import Trial
from kwatlab.widgets.shared import stills


def trial_still(trial: Trial) -> Picture | str:
    """Each seat's chance if it is solved. Simulations are left out, since they differ each time."""
    game = trial.game
    table = describe(game)
    if has_rules_of(game, Kwat):
        table = f"{counted(game.players, 'player')} with {game.starting_tokens()}"
    if not trial.odds:
        return f"{table}, as {listing(trial.bot_names)}: not solved yet."
    wins = enumerate(map(float, trial.odds.win), 1)
    heights = {f"Seat {seat}": (win, percent(win, 1)) for seat, win in wins}
    return stills.bars(f"{table}: {trial.odds.kind} chance to win", heights)
