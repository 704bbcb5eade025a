import json
import subprocess
from fractions import Fraction

import pytest

from kwatlab.core.text import percent
from kwatlab.widgets.hosts.bundle import WIDGETS_FOLDER


@pytest.mark.parametrize(
    ("part", "whole", "written"),
    [(6, 160, "3.8%"), (2, 160, "1.3%"), (1, 16, "6.3%"), (23, 80, "28.8%"), (201, 400, "50.3%")],
)
def test_a_half_is_rounded_up(part, whole, written):
    assert percent(Fraction(part, whole)) == percent(part / whole, 1) == written


@pytest.mark.parametrize(
    ("thousandths", "written"), [(0, "0%"), (4, "<1%"), (125, "13%"), (995, ">99%"), (1000, "100%")]
)
def test_only_the_impossible_is_0_percent_and_only_the_certain_100(thousandths, written):
    assert percent(Fraction(thousandths, 1000), 0) == written


def in_a_view(expression, cases):
    script = (WIDGETS_FOLDER / "shared/numbers.js").read_text(encoding="utf-8")
    script += f"console.log(JSON.stringify({json.dumps(cases)}.map(([a, b]) => {expression})));"
    command = ["node", "--input-type=module"]
    return json.loads(subprocess.check_output(command, input=script, encoding="utf-8"))


def test_views_write_every_percentage_as_python_does():
    counts = [(part, whole) for whole in (1, 67, 160, 216, 2000) for part in range(whole + 1)]
    counts += [(part, 10**n) for n in range(3, 10) for part in (1, 5, 10**n - 5, 10**n - 1)]
    written = in_a_view(
        "[[a, b], a / b].map((one) => [undefined, 0, 1, 2, 4].map((n) => percent(one, n)))", counts
    )
    assert written == [
        [[percent(one, n) for n in (None, 0, 1, 2, 4)] for one in (Fraction(a, b), a / b)]
        for a, b in counts
    ]


def test_a_view_rounds_a_decimal_as_it_does_a_percentage():
    counts = [(6, 160), (1, 216), (0, 6), (6, 6)]
    assert in_a_view('share("decimal", a, b)', counts) == ["0.038", "0.0046", "0", "1"]
