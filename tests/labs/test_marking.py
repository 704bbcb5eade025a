"""`kwatlab check`, on notebooks as students hand them in."""

import json
import os
import signal
import subprocess

import psutil

from kwatlab.labs import marking
from tests.support.commands import run_kwatlab
from tests.support.dashboards import NOTEBOOKS
from tests.support.servers import KWATLAB, wait_until


def hand_in(folder, third_answer):
    """A lab with two right answers, which ends at the third."""
    notebook = json.loads((NOTEBOOKS / "labs/markov-chains-solution.ipynb").read_bytes())
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    length = next(at for at, source in enumerate(sources) if 'check("length"' in source)
    notebook["cells"][length]["source"] = third_answer
    del notebook["cells"][length + 1 :]
    (folder / "mine.ipynb").write_text(json.dumps(notebook))
    return folder / "mine.ipynb"


def test_the_command_runs_the_code_and_trusts_no_stored_output(tmp_path):
    hand_in(tmp_path, "t = oops")
    (tmp_path / "other.ipynb").write_text("[]")
    result = run_kwatlab("check", "other.ipynb", "mine.ipynb", cwd=tmp_path)
    assert result.returncode == 1
    assert "other.ipynb is not one of kwatlab's labs" in result.stderr
    assert "mine.ipynb: 2 of 6 right" in result.stdout
    assert "(length). Its check never ran. The first error was NameError" in result.stdout


def test_nothing_that_the_kernel_writes_reaches_the_terminal(tmp_path):
    hand_in(tmp_path, "import os; os.system('echo hello && echo Traceback >&2')")
    result = run_kwatlab("check", "mine.ipynb", "--json", cwd=tmp_path)
    assert sum(json.loads(result.stdout)["mine.ipynb"].values()) == 2
    assert result.stderr == ""


def test_answers_count_though_python_stops_later(tmp_path):
    hand_in(tmp_path, "import os; os._exit(1)")
    result = run_kwatlab("check", "mine.ipynb", cwd=tmp_path)
    assert "mine.ipynb: 2 of 6 right" in result.stdout
    assert "Python stopped part of the way through" in result.stdout


def test_an_endless_cell_is_given_up_on(tmp_path, monkeypatch):
    notebook = json.loads(hand_in(tmp_path, "while True: pass").read_bytes())
    del notebook["cells"][:-1]
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook))
    monkeypatch.setattr(marking, "CELL_SECONDS", 2)
    assert "A cell took over 2 seconds" in str(marking.mark(tmp_path / "mine.ipynb")[0])


def test_a_python_that_cannot_start_says_why(tmp_path):
    hand_in(tmp_path, "")
    (tmp_path / "ipykernel_launcher.py").write_text("import lost_library")
    result = run_kwatlab("check", "mine.ipynb", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"Python could not start in the folder {tmp_path}" in result.stderr
    assert "No module named 'lost_library'" in result.stderr


def test_ctrl_c_ends_the_marking_and_its_kernel_quietly(tmp_path):
    hand_in(tmp_path, "import time; open('started', 'w').close(); time.sleep(600)")
    with subprocess.Popen(
        [*KWATLAB, "check", "mine.ipynb", "mine.ipynb"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A test run in the background inherits an order to ignore Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        wait_until((tmp_path / "started").exists, "the slow cell", seconds=90)
        [kernel] = psutil.Process(command.pid).children()
        os.kill(command.pid, signal.SIGINT)
        assert command.communicate(timeout=60)[0] == b""
    assert command.returncode == 130
    assert not kernel.is_running()
