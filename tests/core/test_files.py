import ast
import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import kwatlab
from kwatlab import Kwat, Record, save
from kwatlab.core.files import write_file

PACKAGE = Path(kwatlab.__file__).parent
WRITERS = re.compile(
    r"(.*\.)?(write_text|write_bytes|savefig|tofile|write_to_file|copyfile|copytree)"
    r"|shutil\.(copy2?|move)|(json|pickle)\.dump|nbformat\.write|np\.save\w*"
)
OPENERS = re.compile(r"(.*\.)?(open|fdopen|ZipFile)")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "g.json"
    path.write_text("earlier")
    return path


@posix_only
def test_a_save_that_finds_no_room_leaves_the_earlier_one(file):
    import resource

    save(Record(Kwat()), file)
    earlier = file.read_bytes()
    play = ["play", "kwat", "--load", file, "--save", file, "--seed", "1"]
    done = subprocess.run(
        [sys.executable, "-B", "-m", "kwatlab", *play],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode
    assert "Cannot write" in done.stderr
    assert file.read_bytes() == earlier
    assert list(file.parent.iterdir()) == [file]


def test_an_interruption_leaves_no_new_file_and_no_draft(tmp_path, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_file(tmp_path / "new", "text")
    assert not list(tmp_path.iterdir())


@posix_only
def test_permissions_and_symlinks_are_kept(file):
    link, new = file.with_name("link"), file.with_name("new")
    write_file(new, b"")
    assert new.stat().st_mode == file.stat().st_mode
    link.symlink_to(file.name)
    file.chmod(0o640)
    write_file(link, "kwąt")
    assert link.is_symlink()
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == ("kwąt".encode(), 0o640)


def test_a_read_only_file_is_refused(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write to any file.
    with pytest.raises(PermissionError):
        write_file(file, "later")
    assert file.read_text() == "earlier"


@posix_only
def test_pipes_open_files_and_standard_output_are_written_directly(file, capfd):
    pipe = file.with_name("pipe")
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, "piped")
        assert reader.read() == b"piped"
    with file.open("rb") as held:
        write_file(Path(f"/dev/fd/{held.fileno()}"), "held")
        assert held.read() == b"held"
    write_file(Path("/dev/stdout"), "shown")
    assert capfd.readouterr().out == "shown"


def writes_a_file(call):
    name = ast.unparse(call.func)
    given = [ast.unparse(one) for one in (*call.args, *(word.value for word in call.keywords))]
    if given[:1] == ["buffer"]:
        return False
    has_mode = any(re.fullmatch(r"'([wax]|r[bt]?\+)[bt+]*(:\w+)?'", one) for one in given)
    return bool(WRITERS.fullmatch(name) or (OPENERS.fullmatch(name) and has_mode))


def calls_that_write(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [ast.unparse(call) for call in calls if writes_a_file(call)]


@pytest.mark.parametrize(
    "line",
    ["p.write_text(t)", "open(p, 'w')", "p.open(mode='ab')", "np.savez(p)", "ZipFile(p, 'w')"],
)
def test_other_ways_of_writing_are_noticed(line):
    assert calls_that_write(line) == [line]


def test_nothing_else_writes_a_file():
    found = {
        path.relative_to(PACKAGE).as_posix(): calls
        for path in PACKAGE.rglob("*.py")
        if (calls := calls_that_write(path.read_text(encoding="utf-8")))
    }
    del found["core/files.py"]
    assert not found, "Write into an io.BytesIO called `buffer`, and give that to write_file."
