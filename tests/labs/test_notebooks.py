"""nbval runs the labs, and compares what they show with the outputs that are checked here."""

import json
import re

import pytest

from kwatlab.labs import LABS
from kwatlab.labs.students import student_path, student_version
from tests.support.commands import run_kwatlab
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


def test_the_command_runs_the_code_and_trusts_no_stored_output(tmp_path):
    notebook = json.loads(solution("markov-chains").read_bytes())
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    length = next(at for at, source in enumerate(sources) if 'check("length"' in source)
    notebook["cells"][length]["source"] = "t = oops"
    del notebook["cells"][length + 1 :]
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook))
    (tmp_path / "other.ipynb").write_text("[]")
    result = run_kwatlab("check", "other.ipynb", "mine.ipynb", cwd=tmp_path)
    assert result.returncode == 1
    assert "other.ipynb is not one of kwatlab's labs" in result.stderr
    assert "mine.ipynb: 2 of 6 right" in result.stdout
    assert "(length). Its check never ran. The first error was NameError" in result.stdout
