import sys

import pytest
import requests

from tests.support.servers import start_kwatlab


@pytest.fixture(scope="module")
def server(notebooks):
    with start_kwatlab("--notebooks", notebooks) as server:
        yield server


def get(url, **options):
    return requests.get(url, timeout=60, **options)


@pytest.mark.parametrize(
    "path",
    [
        "no/such/page",
        "voila/render/dashboards/missing.ipynb",
        "voila/render/private.ipynb",
        "voila/render/dashboards/%2E%2E/private.ipynb",
        "voila/render/dashboards/photo.png",
        "voila/files/dashboards/photo.png",
        "voila/tree",
        "voila/api/contents/dashboards",
        "api/kernels",
    ],
)
def test_anything_but_a_dashboard_is_a_friendly_404(server, path):
    response = get(server.url + path)
    assert response.status_code == 404
    assert "Go to the home page" in response.text


def test_pages_and_scripts_are_compressed(server):
    for url in (server.dashboard_url("python"), server.url + "voila/static/voila.js"):
        assert get(url).headers["Content-Encoding"] == "gzip"


def test_a_link_cannot_choose_another_template(server):
    page = get(server.dashboard_url("python"), params={"template": "lab", "theme": "dark"}).text
    assert 'class="kwatlab-page"' in page
    assert "https://" not in page


def test_code_is_not_in_the_page(server):
    page = get(server.dashboard_url("python")).text
    assert sys.executable in page
    assert "import sys" not in page


def test_a_failing_cell_shows_a_note_and_logs_the_details(server):
    page = get(server.dashboard_url("failing")).text
    assert "This page ran into an error" in page
    assert "a private detail" not in page
    assert "a private detail" in server.log


def test_a_damaged_notebook_is_explained(server):
    assert "This notebook cannot be read" in get(server.dashboard_url("damaged")).text


def test_a_request_for_another_host_name_is_refused(server):
    response = get(server.dashboard_url("python"), headers={"Host": "elsewhere.test"})
    assert response.status_code == 403
    assert "Use the address that kwatlab printed" in response.text
