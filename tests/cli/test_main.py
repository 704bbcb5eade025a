import sys
import tomllib

import pytest
import requests

from tests.support.commands import run_kwatlab, run_to_success
from tests.support.dashboards import REPOSITORY
from tests.support.servers import KWATLAB, start_server, wait_until


def test_version_is_the_packages():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert run_kwatlab("--version").stdout == f"kwatlab {project['version']}\n"


def test_starting_the_command_loads_nothing_heavy():
    loaded = run_to_success(sys.executable, "-c", "import sys, kwatlab.cli; print(*sys.modules)")
    assert not {"voila", "tornado", "ipywidgets", "IPython", "numpy"} & set(loaded.split())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["serve", "--port", "70000"], "65535"),
        (["serve", "--max-kernels", "0"], "--max-kernels"),
        (["serve", "--notebooks", "nowhere"], "kwatlab copy"),
        (["binder", "my repository"], "github.com/OWNER/REPOSITORY"),
        (["juggle"], "juggle"),
    ],
)
def test_a_mistake_gets_a_message_on_standard_error(arguments, named):
    result = run_kwatlab(*arguments)
    assert (result.returncode != 0, result.stdout) == (True, "")
    assert named in result.stderr


def test_output_is_utf8_on_a_pipe_with_a_windows_code_page(tmp_path):
    result = run_kwatlab("copy", "kwąt", cwd=tmp_path, env={"PYTHONIOENCODING": "cp1252"})
    assert 'kwatlab serve --notebooks "kwąt"' in result.stdout


def test_no_arguments_prints_the_url_and_opens_it(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    with start_server(KWATLAB, env={"BROWSER": f'"{sys.executable}" "{browser}" %s'}) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text(), "a browser") == server.url
        assert requests.get(server.url, timeout=60).url == server.dashboard_url("home")


def test_binder_prints_two_links_and_a_badge():
    lines = run_kwatlab("binder", "github.com/OWNER/REPO", "--ref", "v1").stdout.splitlines()
    assert [line.split(":")[0] for line in lines] == ["Dashboards", "JupyterLab", "Badge"]
    assert all("/v2/gh/OWNER/REPO/v1?urlpath=" in line for line in lines)
