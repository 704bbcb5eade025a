import shutil

import pytest

from tests.engines.conftest import engine, new_window  # noqa: F401
from tests.wine import windows


@pytest.fixture(scope="session", autouse=True)
def windows_python():
    if missing := [source for name, source in windows.PROGRAMS.items() if not shutil.which(name)]:
        pytest.exit(f"To test under Wine, install {'; '.join(missing)}.", returncode=1)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in windows.ENVIRONMENT.items():
            patch.setenv(name, value)
        # Either would hide the code page that Windows gives a pipe.
        for name in ("PYTHONUTF8", "PYTHONIOENCODING"):
            patch.delenv(name, raising=False)
        with windows.running():
            yield


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, whose name has a space and letters that the code page lacks."""
    folder = tmp_path / "Kwąt klasa"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder
