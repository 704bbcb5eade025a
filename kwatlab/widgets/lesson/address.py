"""Where a lesson's page is."""

from collections.abc import Mapping

from kwatlab.course.catalogue import is_ready_made
from kwatlab.course.lesson import Lesson
from kwatlab.course.own_question import is_question
from kwatlab.widgets.shared.links import write_link


def lesson_address(lesson: Lesson, rules: Mapping[str, object]) -> str | None:
    """Its notebook and query, from a dashboard. Only its author knows where an own lesson is."""
    if is_question(lesson.key):
        return f"../dashboards/question.ipynb?{write_link({})}&{lesson.key}"
    if not is_ready_made(lesson):
        return None
    query = f"?{write_link(rules)}" if lesson.table and rules else ""
    return f"../lessons/{lesson.number:02}-{lesson.key}.ipynb{query}"
