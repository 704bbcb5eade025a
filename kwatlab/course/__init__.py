"""The probability course, and the pieces for a lesson of your own. These names are public."""

from kwatlab.course.activities.grid import Paint, SampleSpace
from kwatlab.course.activities.trials import LongRun, Trials
from kwatlab.course.activities.turns import Examples
from kwatlab.course.catalogue import get_lesson, read_answers
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict

__all__ = [
    "Choice",
    "Examples",
    "Lesson",
    "LongRun",
    "Option",
    "Paint",
    "Prediction",
    "Question",
    "SampleSpace",
    "Step",
    "Trials",
    "Verdict",
    "get_lesson",
    "read_answers",
]
