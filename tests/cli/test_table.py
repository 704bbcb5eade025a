import sys

import pytest
from typer.testing import CliRunner

from kwatlab.cli import app
from kwatlab.core.errors import KwatlabError

FILES = {
    "broken.py": "1 / 0",
    "half.py": "from kwatlab import Game\nclass Half(Game): pass\nNumber = 3",
}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "Choose kwat, qwinto or qwinto-cards"),
        ("missing.py:Pig", "There is no file missing.py"),
        ("broken.py:Pig", "broken.py raised ZeroDivisionError"),
        ("half.py:Number", "has no game “Number”"),
        ("half.py:Half", "Give it every method of a game"),
        ("qwinto-cards --players 5", "from 1 to 4"),
        ("Kwąt --players 30", "at most 20 seats"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_before_anything_opens(
    tmp_path, monkeypatch, arguments, message
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name, source in FILES.items():
        (tmp_path / name).write_text(source)
    options = ["--ip=127.0.0.1", "--port=0", "--no-browser"]
    with pytest.raises(KwatlabError, match=message):
        CliRunner().invoke(app, ["table", *arguments.split(), *options], catch_exceptions=False)
