"""The grid and the markbook, from handed-in files alone."""

import base64
import json
from pathlib import Path

import pytest

from kwatlab import ResultPool
from tests.support.classes import first_turn_work

SAMPLES = Path(__file__).parents[1] / "samples"


def grid(pool):
    pool.send("show names", on=True)
    return [(pupil["label"], pupil["marks"]) for pupil in pool.scene["progress"]["pupils"]]


@pytest.mark.parametrize(("version", "label"), [(1, "Pupil 1"), (2, "A name")])
def test_a_pool_of_each_version_fills_the_grid(page, version, label):
    pool = page(ResultPool(), stored=(SAMPLES / f"pool-v{version}.json").read_text("utf-8"))
    assert grid(pool) == [(label, " dd----")]


def test_files_come_under_their_names_which_are_hidden_at_first_and_can_be_erased(page):
    pool = page(ResultPool())
    for seed, name in enumerate(["Zoe", "", "Émile"]):
        text = first_turn_work(seed).do("exit", 3).handed_in(name)
        pool.send("add file", file=base64.b64encode(text.encode()).decode(), name="a.json")
    assert "Zoe" not in json.dumps([pool.scene["pooled"], pool.scene["progress"]])
    assert grid(pool) == [(label, " dd---r") for label in ("Émile", "Zoe", "Pupil 2")]
    assert "\n1,Zoe,,no,1,4,1,1," in pool.send("markbook")["download"]["text"]
    pool.send("erase names")
    assert "Zoe" not in pool.stored
    assert [label for label, _ in grid(pool)] == ["Pupil 1", "Pupil 2", "Pupil 3"]
