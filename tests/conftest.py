import os
from pathlib import Path

import fixed_luck
import nbval.kernel
import pytest
from hypothesis import settings
from jupyter_client import KernelManager

from kwatlab.core.sockets import kernel_address
from tests.support.servers import start_kwatlab

# These need Wine and take minutes. `make wine` runs them by naming their folder.
collect_ignore = ["wine"]

# Seeded, so that a failure here is a failure everywhere. No deadline: CI machines stall.
settings.register_profile("quick", max_examples=50, derandomize=True, deadline=None)
settings.register_profile("thorough", max_examples=2000, derandomize=False, deadline=None)
settings.load_profile("quick")

# The same goes for dice, names and the order of sets, here and in every process started from here.
fixed_luck.install()
_PATH = [str(Path(fixed_luck.__file__).parent), os.environ.get("PYTHONPATH")]
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, _PATH))
os.environ["PYTHONHASHSEED"] = os.environ.get("LUCK", "0")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    fixed_luck.restart("set-up")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call():
    fixed_luck.restart("test")


@pytest.fixture(scope="session")
def voila_server():
    """`kwatlab serve`, shared by every test that does it no harm."""
    with start_kwatlab() as server:
        yield server


def pytest_configure():
    """Keep nbval's kernels off TCP too: the other worker could take a port chosen for one."""
    nbval.kernel.KernelManager = lambda **options: KernelManager(**options, **kernel_address())


@pytest.fixture
def kept_tables(tmp_path, monkeypatch):
    """The folder in which this process keeps tables for friends. Their bots move at once."""
    monkeypatch.setattr("kwatlab.server.live.friends.opening.data_folder", lambda: tmp_path)
    monkeypatch.setattr("kwatlab.classroom.tables.table.PACE", 0)
    return tmp_path / "tables"
