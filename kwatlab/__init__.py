"""Learn probability by playing dice games. The names here are the whole public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from kwatlab import _shipped, awatese  # noqa: F401 - it registers our games.
from kwatlab.core.bag import Bag
from kwatlab.core.dice import D6, Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import KwatlabError
from kwatlab.core.game import CHANCE, Game, Result, Step
from kwatlab.core.pictures import Picture
from kwatlab.core.playing import play
from kwatlab.core.record import Record
from kwatlab.games.checking import check_game
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.saves import load, save

if TYPE_CHECKING:
    from kwatlab import course, labs
    from kwatlab.coach.advice import advise
    from kwatlab.coach.review import review
    from kwatlab.odds.matrix import transition_matrix
    from kwatlab.odds.simulation.running import simulate
    from kwatlab.odds.solver import solve
    from kwatlab.odds.strategy import best_strategy, odds_table
    from kwatlab.widgets.ask.maker import QuestionMaker
    from kwatlab.widgets.classroom.pool import ResultPool
    from kwatlab.widgets.game.stepper import GameStepper
    from kwatlab.widgets.kwat.stepper import KwatStepper
    from kwatlab.widgets.learn.trainer import WordTrainer
    from kwatlab.widgets.lesson.player import Activity, LessonPlayer
    from kwatlab.widgets.odds.lab import OddsLab
    from kwatlab.widgets.odds.markov import MarkovExplorer
    from kwatlab.widgets.printouts.printouts import Printouts
    from kwatlab.widgets.qwinto.cards import QwintoCardsStepper
    from kwatlab.widgets.qwinto.dice import QwintoStepper
    from kwatlab.widgets.qwinto.pad import ScorePad
    from kwatlab.widgets.roller.roller import DiceRoller
    from kwatlab.widgets.words.explorer import WordExplorer

# Loaded on first use, so that the rules cost neither the widget libraries nor numpy.
_LAZY = {
    "Activity": "kwatlab.widgets.lesson.player",
    "DiceRoller": "kwatlab.widgets.roller.roller",
    "GameStepper": "kwatlab.widgets.game.stepper",
    "KwatStepper": "kwatlab.widgets.kwat.stepper",
    "LessonPlayer": "kwatlab.widgets.lesson.player",
    "MarkovExplorer": "kwatlab.widgets.odds.markov",
    "OddsLab": "kwatlab.widgets.odds.lab",
    "Printouts": "kwatlab.widgets.printouts.printouts",
    "QuestionMaker": "kwatlab.widgets.ask.maker",
    "QwintoCardsStepper": "kwatlab.widgets.qwinto.cards",
    "QwintoStepper": "kwatlab.widgets.qwinto.dice",
    "ResultPool": "kwatlab.widgets.classroom.pool",
    "ScorePad": "kwatlab.widgets.qwinto.pad",
    "WordExplorer": "kwatlab.widgets.words.explorer",
    "WordTrainer": "kwatlab.widgets.learn.trainer",
    "advise": "kwatlab.coach.advice",
    "best_strategy": "kwatlab.odds.strategy",
    "odds_table": "kwatlab.odds.strategy",
    "review": "kwatlab.coach.review",
    "simulate": "kwatlab.odds.simulation.running",
    "solve": "kwatlab.odds.solver",
    "transition_matrix": "kwatlab.odds.matrix",
}

__all__ = [
    "ACTING_DIE",
    "CHANCE",
    "COUNTING_DIE",
    "D6",
    "Activity",
    "Bag",
    "DiceRoller",
    "Die",
    "Distribution",
    "Game",
    "GameStepper",
    "Kwat",
    "KwatStepper",
    "KwatlabError",
    "LessonPlayer",
    "MarkovExplorer",
    "OddsLab",
    "Picture",
    "Printouts",
    "QuestionMaker",
    "Qwinto",
    "QwintoCards",
    "QwintoCardsStepper",
    "QwintoStepper",
    "Record",
    "Result",
    "ResultPool",
    "ScorePad",
    "Sheet",
    "Step",
    "WordExplorer",
    "WordTrainer",
    "advise",
    "awatese",
    "best_strategy",
    "check_game",
    "course",
    "labs",
    "load",
    "odds_table",
    "play",
    "review",
    "save",
    "simulate",
    "solve",
    "transition_matrix",
]


def __getattr__(name: str) -> object:
    if name in ("course", "labs"):
        return import_module(f"kwatlab.{name}")
    if name not in _LAZY:
        raise AttributeError(f"module 'kwatlab' has no attribute {name!r}")
    found = getattr(import_module(_LAZY[name]), name)
    if _LAZY[name].startswith("kwatlab.widgets."):
        return import_module("kwatlab.widgets.hosts").widget_class(found)
    return found


def __dir__() -> list[str]:
    return __all__
