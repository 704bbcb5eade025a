import re

import pytest

from kwatlab.server.home import HomePage
from tests.support.dashboards import write_notebook


@pytest.fixture
def home_html(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JUPYTERHUB_SERVICE_PREFIX", raising=False)
    return HomePage("Title", "Tagline")._repr_html_


def test_each_notebook_gets_a_link_in_the_order_it_asks_for(tmp_path, home_html):
    write_notebook(tmp_path / "a plain one.ipynb")
    write_notebook(tmp_path / "second.ipynb", kwatlab={"order": 20})
    write_notebook(tmp_path / "the-first.ipynb", kwatlab={"order": 3})
    write_notebook(tmp_path / "home.ipynb")
    write_notebook(tmp_path / ".hidden.ipynb")
    links = re.findall(r'href="([^#].*?)"', home_html())
    assert links == ["/class/start", "the-first.ipynb", "second.ipynb", "a%20plain%20one.ipynb"]


def test_a_card_shows_its_metadata_as_text(tmp_path, home_html):
    card = {"blurb": "<b>2</b>", "action": "<b>3</b>", "pictures": ["łam", "<b>4</b>"]}
    write_notebook(tmp_path / "mine.ipynb", title="<b>1</b>", kwatlab=card)
    cards = home_html().partition("<nav")[2]
    assert sorted(re.findall(r"&lt;b&gt;(\d)", cards)) == ["1", "2", "3", "4"]
    assert 'aria-label="łam"' in cards


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"metadata": {"kwatlab": {"order": "top"}}}'])
def test_a_spoilt_notebook_gets_a_plain_card(tmp_path, home_html, text):
    (tmp_path / "spoilt.ipynb").write_text(text)
    assert "<h3>spoilt</h3>" in home_html()


def test_cards_stand_in_groups_and_doors_lead_only_to_groups_that_exist(tmp_path, home_html):
    write_notebook(tmp_path / "odd.ipynb", kwatlab={"group": "no such group"})
    write_notebook(tmp_path / "plans.ipynb", kwatlab={"group": "teachers"})
    write_notebook(tmp_path / "game.ipynb", kwatlab={"group": "games"})
    html = home_html()
    assert re.findall(r'href="#(.*?)"', html) == ["teachers", "notebooks"]
    shelves = re.findall(r'<section id="(\w+)".*?href="(\w+)', html, flags=re.DOTALL)
    assert shelves == [("games", "game"), ("teachers", "plans"), ("more", "odd")]


def test_lessons_are_listed_with_their_level_and_length(tmp_path, home_html, monkeypatch):
    card = {"level": "Ages <12>", "minutes": 45}
    write_notebook(tmp_path / "lessons/mine.ipynb", title="Mine", kwatlab=card)
    write_notebook(tmp_path / "dashboards/home.ipynb")
    monkeypatch.chdir(tmp_path / "dashboards")
    assert 'href="../lessons/mine.ipynb"' in home_html()
    assert "<b>Mine</b><span>Ages &lt;12&gt; · 45 min</span>" in home_html()


def test_on_a_hub_notebooks_are_one_click_away(home_html, monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/x/")
    assert '<a href="/user/x/lab">I want notebooks</a>' in home_html()


def test_friends_find_a_table_or_are_told_where_there_is_one(tmp_path, home_html):
    write_notebook(tmp_path / "game.ipynb", kwatlab={"group": "games"})
    assert 'href="/table/start"' in home_html()
    on_the_site = HomePage("kwatlab", "").html(tmp_path, str, lab=None)
    assert "table/start" not in on_the_site
    assert "choose “Play with friends” there" in on_the_site


def test_teachers_find_a_class_and_the_printouts_and_learners_the_words(
    tmp_path, home_html, monkeypatch
):
    monkeypatch.setenv("VOILA_BASE_URL", "/user/x/")
    write_notebook(tmp_path / "printouts.ipynb", kwatlab={"group": "teachers"})
    write_notebook(tmp_path / "learn.ipynb", kwatlab={"group": "words"})
    assert '<a href="#teachers">I teach</a>' in home_html()
    shelf = re.search('<section id="teachers".*?</section>', home_html(), re.DOTALL)[0]
    assert re.findall('href="(.*?)"', shelf) == ["/user/x/class/start", "printouts.ipynb"]
    assert '<a href="learn.ipynb">I want the words</a>' in home_html()
