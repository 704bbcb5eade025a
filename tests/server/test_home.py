import re

import pytest

from kwatlab.server.home import HomePage
from tests.support.dashboards import NOTEBOOKS, write_notebook

LIVE_DOORS = ["/class/start", "/table/start"]


def doors(html):
    """Where each door leads, by the action written on it."""
    found = re.findall(r'<a href="([^"]*)"><span>[^<]*</span> <b>(.*?)</b>', html)
    return {action: address for address, action in found}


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
    assert links == [*LIVE_DOORS, "the-first.ipynb", "second.ipynb", "a%20plain%20one.ipynb"]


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
    assert re.findall(r'href="#(.*?)"', html) == ["notebooks"]
    shelves = re.findall(r'<section id="(\w+)".*?href="(\w+)', html, flags=re.DOTALL)
    assert shelves == [("games", "game"), ("teachers", "plans"), ("more", "odd")]


def test_lessons_are_listed_with_their_level_and_length(tmp_path, home_html, monkeypatch):
    card = {"level": "Ages <12>", "minutes": 45}
    write_notebook(tmp_path / "lessons/mine.ipynb", title="Mine", kwatlab=card)
    write_notebook(tmp_path / "dashboards/home.ipynb")
    monkeypatch.chdir(tmp_path / "dashboards")
    assert 'href="../lessons/mine.ipynb"' in home_html()
    assert "<b>Mine</b><span>Ages &lt;12&gt; · 45 min</span>" in home_html()


def test_a_minor_dashboard_has_a_plain_link_after_its_groups_cards(tmp_path, home_html):
    write_notebook(tmp_path / "pad.ipynb", title="<i>", kwatlab={"minor": True, "order": 1})
    write_notebook(tmp_path / "game.ipynb", kwatlab={"order": 2})
    assert home_html().count('class="kw-home-card"') == 1
    assert '<a href="pad.ipynb">&lt;i&gt;</a>' in home_html().partition("game.ipynb")[2]


def test_on_a_hub_each_visitor_starts_with_one_click(home_html, monkeypatch):
    monkeypatch.chdir(NOTEBOOKS / "dashboards")
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/x/")
    assert doors(home_html()) == {
        "Start a class": "/user/x/class/start",
        "Start lesson 1": "../lessons/01-chance-line.ipynb",
        "Play with friends": "/user/x/table/start",
        "Learn the words": "learn.ipynb",
        "Open the notebooks": "/user/x/lab",
    }


def test_live_doors_follow_voilas_base_url(home_html, monkeypatch):
    monkeypatch.setenv("VOILA_BASE_URL", "/base/")
    assert doors(home_html())["Start a class"] == "/base/class/start"


def test_with_no_server_the_doors_lead_to_sections_that_say_where_there_is_one():
    html = HomePage("kwatlab", "").html(NOTEBOOKS / "dashboards", str, lab=None)
    assert not any(address in html for address in LIVE_DOORS)
    for door, live in {
        "Plan a lesson": "Start a class",
        "Choose a game": "Play with friends",
    }.items():
        section = html.partition(f'<section id="{doors(html)[door][1:]}"')[2]
        assert f"choose “{live}” there" in section.partition("</section>")[0]
