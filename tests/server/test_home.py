import re

import pytest

from kwatlab.server.home import HomePage
from tests.support.dashboards import write_notebook


@pytest.fixture
def home_html(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return HomePage("Title", "Tagline")._repr_html_


def test_each_notebook_gets_a_link_in_the_order_it_asks_for(tmp_path, home_html):
    write_notebook(tmp_path / "a plain one.ipynb")
    write_notebook(tmp_path / "second.ipynb", kwatlab={"order": 20})
    write_notebook(tmp_path / "the-first.ipynb", kwatlab={"order": 3})
    write_notebook(tmp_path / "home.ipynb")
    write_notebook(tmp_path / ".hidden.ipynb")
    links = re.findall(r'href="(.*?)"', home_html())
    assert links == ["the-first.ipynb", "second.ipynb", "a%20plain%20one.ipynb"]


def test_a_card_shows_its_metadata_as_text(tmp_path, home_html):
    card = {"blurb": "<b>2</b>", "action": "<b>3</b>", "pictures": ["łam", "<b>4</b>"]}
    write_notebook(tmp_path / "mine.ipynb", title="<b>1</b>", kwatlab=card)
    cards = home_html().partition("<nav")[2]
    assert sorted(re.findall(r"&lt;b&gt;(\d)", cards)) == ["1", "2", "3", "4"]
    assert 'aria-label="łam"' in cards


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"metadata": {"kwatlab": {"order": "top"}}}'])
def test_a_spoilt_notebook_gets_a_plain_card(tmp_path, home_html, text):
    (tmp_path / "spoilt.ipynb").write_text(text)
    assert "<h2>spoilt</h2>" in home_html()
