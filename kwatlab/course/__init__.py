"""The probability course, and the pieces for a lesson of your own. These names are public."""

from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.grid import Paint, SampleSpace
from kwatlab.course.activities.hidden_die import HiddenDie
from kwatlab.course.activities.line import Balance, ProbabilityLine
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.streaks import Streaks
from kwatlab.course.activities.trials import LongRun, ManyTrials, Trials
from kwatlab.course.activities.turns import Examples
from kwatlab.course.activities.two_ways import TreeAndTable
from kwatlab.course.catalogue import get_lesson, read_answers
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict

__all__ = [
    "Balance",
    "Bars",
    "Choice",
    "Examples",
    "HiddenDie",
    "KwatRules",
    "Lesson",
    "LongRun",
    "ManyTrials",
    "Option",
    "Paint",
    "Prediction",
    "ProbabilityLine",
    "Question",
    "QwintoRules",
    "SampleSpace",
    "SamplerTrials",
    "Step",
    "Streaks",
    "TreeAndTable",
    "Trials",
    "Verdict",
    "get_lesson",
    "read_answers",
]
