"""A still picture of a lesson's step. It reads the scene, so it gives away no more than that."""

from typing import Any

from kwatlab.core.pictures import Picture
from kwatlab.course.lesson import Lesson
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.faces import kwat_dice_stills

_MOST_BLOCKS = 3


def lesson_still(lesson: Lesson, scene: dict[str, Any], *, alone: bool) -> Picture:
    """The step's heading and its first paragraphs and prompts, or those of an activity alone."""
    if alone:
        return stills.card("Activity", lesson.title)
    dice = kwat_dice_stills() if lesson.table else []
    blocks = (block.get("text") or block.get("prompt") for block in scene["body"][:_MOST_BLOCKS])
    return stills.card(lesson.title, *dice, scene["announce"], *blocks)
