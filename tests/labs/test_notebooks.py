"""nbval runs the labs, and compares what they show with the outputs that are checked here."""

import json
import re

import pytest

from kwatlab.labs import LABS
from kwatlab.labs.students import student_path, student_version
from tests.support.dashboards import NOTEBOOKS


def solution(lab):
    return NOTEBOOKS / f"labs/{lab}-solution.ipynb"


def cells_of(path):
    return json.loads(path.read_bytes())["cells"]


def verdicts(path):
    outputs = (output for cell in cells_of(path) for output in cell.get("outputs", ()))
    marks = (output.get("metadata", {}).get("kwatlab") for output in outputs)
    return {mark["task"]: mark["right"] for mark in marks if mark}


@pytest.mark.parametrize("lab", LABS)
def test_the_student_version_is_current_and_gives_nothing_away(lab):
    student = student_path(solution(lab))
    sources = [cell["source"] for cell in cells_of(student)]
    assert sources == [c["source"] for c in student_version(solution(lab))["cells"]], "make labs"
    assert "olution" not in str(sources)
    assert verdicts(student) == dict.fromkeys(LABS[lab], False)
    assert verdicts(solution(lab)) == dict.fromkeys(LABS[lab], True)


def test_dreidel_takes_64_spins():
    shown = re.findall(
        r"Mean turns: \S+ \((\S+) to (\S+)\)", str(cells_of(solution("game-and-bot")))
    )
    low, high = map(float, shown[-1])
    assert low < 64 < high
