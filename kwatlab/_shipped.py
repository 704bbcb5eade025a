"""Registers our games and their bots, so that the rules need not know the solver or the coach."""

from kwatlab.coach.player.bots import best, good
from kwatlab.core.bots import at_random
from kwatlab.core.registry import BOTS_FOR_ONE_OR_TWO, register
from kwatlab.games.kwat.bots import passer, roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.bots import simple
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.odds.bots import optimal
from kwatlab.odds.kwat.bots import Replier, strategist

BOTS_FOR_ONE_OR_TWO["best"] = optimal
register(Kwat, roller=roller, passer=passer, best=strategist, reply=Replier())
register(Qwinto, simple=simple, good=good, best=best, random=at_random)
register(QwintoCards, simple=simple, good=good, best=best, random=at_random)
