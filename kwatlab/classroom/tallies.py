"""The experiments of a lesson that can be pooled, each as a list of counts that add up."""

from functools import lru_cache

from kwatlab.course.lesson import Lesson
from kwatlab.course.tallies import Tally


@lru_cache(maxsize=8)
def tallies_of(lesson: Lesson) -> list[Tally]:
    """The lesson's experiments, in order. The first is the one that a result code carries."""
    return [tally for step in lesson.steps for part in step.quick_parts if (tally := part.tally())]
