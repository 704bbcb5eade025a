"""The commands on Windows' Python, with their input and output in pipes."""

import json
import shutil
import subprocess

import pytest

from tests.support.commands import run_kwatlab, run_to_success
from tests.support.dashboards import REPOSITORY
from tests.wine.windows import KWATLAB, PYTHON


def on_windows(*arguments, typed="", status=0):
    result = subprocess.run(
        [*KWATLAB, *arguments], input=typed.encode(), capture_output=True, timeout=300
    )
    shown = (result.stdout + result.stderr).decode().replace("\r\n", "\n")
    assert result.returncode == status, shown
    assert "Traceback" not in shown
    return shown


def test_this_is_windows_with_a_code_page_that_lacks_the_awatese_letters():
    script = "import sys; print(sys.platform, sys.stdout.encoding)"
    assert run_to_success(*PYTHON, "-c", script).split() == ["win32", "cp1252"]


def test_help_has_the_awatese_letters():
    assert "Kwąt" in on_windows("play", "--help")


@pytest.mark.parametrize(
    "arguments",
    [
        ("play", "kwat", "--rolls", "oyo łam, xahąx, pass", "--names", "Łucja,Bo,Cy"),
        ("play", "kwat", "--bots", "best,roller,passer", "--seed", "1"),
        ("play", "qwinto", "--bots", "best", "--seed", "1"),
        ("play", "qwinto-cards", "--players", "2", "--seed", "1", "--json"),
        ("odds", "kwat"),
        ("odds", "kwat", "--players", "2", "--tokens", "3", "--pot", "2", "--rolls", "zerą"),
        ("binder", "github.com/OWNER/REPOSITORY"),
    ],
    ids=" ".join,
)
def test_a_command_prints_what_it_does_on_linux(arguments):
    assert on_windows(*arguments) == run_kwatlab(*arguments).stdout


def test_workers_simulate_the_same_games_as_on_linux():
    line = ("simulate", "kwat", "--games=1100000", "--seed=2", "--players=2", "--json")
    here, there = (
        json.loads(run_kwatlab(*line).stdout),
        json.loads(on_windows(*line, "--workers=2")),
    )
    assert (there["win"], there["mean_turns"]) == (here["win"], here["mean_turns"])


@pytest.mark.parametrize("mark", ["", "\N{BYTE ORDER MARK}"], ids=["cmd", "PowerShell"])
def test_moves_come_through_a_pipe_and_are_saved(mark):
    table = ("--bots=human", "--names=Łucja,Bo,Cy", "--save=gra łi.json")
    shown = on_windows("play", "kwat", *table, typed=f"{mark}oyo łam\r\nquit\r\n")
    assert "1. Łucja rolls oyo łam" in shown
    assert "Łucja: 7" in on_windows("play", "kwat", "--load=gra łi.json", typed="quit\r\n")


def test_tally_reads_a_file_from_excel_and_a_pipe(folder):
    rolls = "acting;counting\r\nřąha;łam\r\noyo;łi\r\n"
    (folder / "rzuty łi.csv").write_bytes(rolls.encode("utf-8-sig"))
    table = on_windows("tally", "rzuty łi.csv")
    assert "řąha 1 50.0% 16.7%" in " ".join(table.split())
    assert on_windows("tally", "-", typed=rolls) == table


def test_json_survives_a_reader_that_expects_the_code_page():
    rolls = "acting,counting\r\nřąha,łam\r\n".encode()
    command = [*KWATLAB, "tally", "-", "--json"]
    printed = subprocess.run(command, input=rolls, capture_output=True, timeout=300).stdout
    assert json.loads(printed.decode("cp437"))["acting"]["řąha"] == 1


def test_print_writes_every_paper(folder):
    on_windows("print", "--folder=windows")
    run_kwatlab("print", "--folder=linux")
    here, there = (sorted((folder / system).iterdir()) for system in ("linux", "windows"))
    assert [path.name for path in there] == [path.name for path in here]
    (rules,) = (folder / "windows").glob("*rules*.html")
    assert "řąha" in rules.read_text(encoding="utf-8")


def test_copy_writes_the_notebooks(folder):
    assert "Copied zeszyty łi\\dashboards\\kwat.ipynb" in on_windows("copy", "zeszyty łi")
    assert (folder / "zeszyty łi/dashboards/kwat.ipynb").is_file()


def test_check_takes_a_pattern_that_no_shell_has_expanded(folder):
    shutil.copy(REPOSITORY / "notebooks/labs/markov-chains-solution.ipynb", folder / "Łucja.ipynb")
    assert "Łucja.ipynb: " in on_windows("check", "*.ipynb")


def test_a_mistake_is_named():
    assert "“řąhą łoś”" in on_windows("play", "kwat", "--bots", "řąhą łoś", status=1)
    assert "Cannot read łi.csv" in on_windows("tally", "łi.csv", status=1)


def test_a_reader_that_stops_early_gets_no_traceback():
    """As with `kwatlab ... | more`, left by pressing Q."""
    command = [*KWATLAB, "play", "kwat", "--bots=roller", "--players=20", "--seed=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
