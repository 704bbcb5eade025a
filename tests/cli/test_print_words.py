import zipfile

from kwatlab.awatese.path import WORDS
from tests.support.commands import run_kwatlab


def test_writes_a_deck_and_two_pages_with_every_word_and_the_credit(tmp_path):
    assert run_kwatlab("print", "words", cwd=tmp_path).returncode == 0
    folder = tmp_path / "kwatlab-papers"
    assert zipfile.is_zipfile(folder / "awatese.apkg")
    for name in ("flash-cards", "reference"):
        html = (folder / f"awatese-{name}.html").read_text(encoding="utf-8")
        assert all(f">{word}<" in html for word in WORDS)
        assert html.count("<svg") == 12
        assert "ConWorkShop" in html
        assert "second-hand" in html


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "taken").touch()
    result = run_kwatlab("print", "words", "--folder", "taken", cwd=tmp_path)
    assert result.returncode == 1
    assert "Cannot write taken" in result.stderr
