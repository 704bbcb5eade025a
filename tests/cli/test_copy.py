import requests

from tests.support.commands import run_kwatlab
from tests.support.dashboards import DASHBOARDS, NOTEBOOKS
from tests.support.servers import start_kwatlab


def test_copies_every_dashboard(tmp_path):
    assert run_kwatlab("copy", cwd=tmp_path).returncode == 0
    for name in DASHBOARDS:
        copy = tmp_path / f"kwatlab-notebooks/dashboards/{name}.ipynb"
        assert copy.read_bytes() == (NOTEBOOKS / f"dashboards/{name}.ipynb").read_bytes()


def test_keeps_an_edited_file_and_restores_a_deleted_one(tmp_path):
    run_kwatlab("copy", tmp_path)
    edited, deleted = tmp_path / "dashboards/dice.ipynb", tmp_path / "dashboards/home.ipynb"
    edited.write_text("mine")
    deleted.unlink()
    output = run_kwatlab("copy", tmp_path).stdout
    assert edited.read_text() == "mine"
    assert f"Kept your {edited}" in output
    assert f"Copied {deleted}" in output
    assert deleted.exists()


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "taken").touch()
    result = run_kwatlab("copy", "taken", cwd=tmp_path)
    assert result.returncode == 1
    assert "Could not write taken" in result.stderr


def test_edits_to_the_copy_show_without_a_restart(tmp_path):
    run_kwatlab("copy", "mine", cwd=tmp_path)
    with start_kwatlab("--notebooks", "mine", cwd=tmp_path) as server:
        assert "Dice roller" in requests.get(server.url, timeout=60).text
        dice = tmp_path / "mine/dashboards/dice.ipynb"
        dice.write_bytes(dice.read_bytes().replace(b"Dice roller", b"Class 7b rolls"))
        assert "Class 7b rolls" in requests.get(server.url, timeout=60).text
