"""The home page: a box lid with a door for each kind of visitor, the lessons and the dashboards."""

import os
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from kwatlab.core.pictures import pips
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.qwinto.dice import QWINTO_DICE
from kwatlab.games.qwinto.picture import card_picture
from kwatlab.server.notebooks import LESSONS, Dashboard, read_dashboards

_PIECES = {
    **{str(face): face.picture.svg for face in (*Acting, *Counting)},
    **{str(number): pips(number).svg for number in range(1, 7)},
    **{die.name: die.faces[2 * n].svg for n, die in enumerate(QWINTO_DICE.values(), 1)},
    **{f"{colour} card": card_picture(colour, n).svg for n, colour in enumerate(QWINTO_DICE, 3)},
    "token": '<i class="kw-home-token"></i>',
    # The sums of two dice.
    "bars": '<i class="kw-home-bars">'
    + "".join(f'<i style="height: {(6 - abs(total - 7)) / 6:.0%}"></i>' for total in range(2, 13))
    + "</i>",
}
_LID_PIECES = ("oyo", "łam", "5", *["token"] * 5)
# A notebook's `group` puts its card under one of these. Any other group is the last.
_GROUPS = {
    "games": "Play a game",
    "odds": "Explore the odds",
    "words": "Learn the words",
    "teachers": "For teachers",
    "more": "More",
}
# What needs a live server, by its section: what it is for, and what its door is called.
_LIVE = {
    "games": ("To play on separate phones", "Play with friends"),
    "teachers": ("To run a live class", "Start a class"),
}
_NO_SERVER_HERE = """<p>{}, open kwatlab on Binder or on your own computer,
and choose “{}” there.</p>"""
_NOTEBOOKS = """<div class="kw-home-notebooks">
<p>Every page here is a notebook that you can read and change. There is also a tour in Python
and two labs. These commands make you a copy, and open it in JupyterLab.</p>
<pre>pip install jupyterlab\nkwatlab copy my-notebooks\njupyter lab my-notebooks</pre></div>"""

Link = Callable[[Path], str]
"""Gives the address of a notebook's page."""


@dataclass(frozen=True)
class HomePage:
    title: str
    tagline: str

    def _repr_html_(self) -> str:
        # A kernel runs in its notebook's folder, and a relative link works under any base URL.
        folder = Path.cwd()
        # Binder and JupyterHub already run JupyterLab, under this prefix.
        prefix = os.environ.get("JUPYTERHUB_SERVICE_PREFIX")
        return self.html(
            folder,
            lambda path: quote(Path(os.path.relpath(path, folder)).as_posix()),
            lab=prefix and f"{prefix}lab",
            server=os.environ.get("VOILA_BASE_URL") or prefix or "/",
        )

    def html(self, folder: Path, link: Link, lab: str | None, server: str | None = None) -> str:
        """The page for a folder of dashboards, with JupyterLab's and the server's addresses."""
        sheets = (Path(__file__).with_name(name) for name in ("home.css", "home-shelves.css"))
        style = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
        lessons = read_dashboards(folder.parent / LESSONS)
        shelves = _shelves(folder, lessons, link, lab, server)
        first_lesson = link(lessons[0].path) if lessons else None
        trainer = link(path) if (path := folder / "learn.ipynb").is_file() else None
        doors = _doors(shelves, first_lesson, trainer, lab, server)
        return f"""<style>{style}</style>
<div class="kw-home-lid">
  <div><h1>{escape(self.title)}</h1><p>{escape(self.tagline)}</p></div>
  {_scene(_LID_PIECES)}
  <nav class="kw-home-doors" aria-label="Where to start">{doors}</nav>
</div>
<div class="kw-home-shelves">{"".join(shelves.values())}</div>"""


def _doors(
    shelves: Container[str],
    first_lesson: str | None,
    trainer: str | None,
    lab: str | None,
    server: str | None,
) -> str:
    """One link for each kind of visitor: to their page if there is one, or else to a section."""
    live_class, table = (server and f"{server}{kind}/start" for kind in ("class", "table"))
    doors = (
        ("I teach", "Start a class" if server else "Plan a lesson", live_class, "teachers"),
        ("I am a pupil", "Start lesson 1", first_lesson, "lessons"),
        ("We want a game", "Play with friends" if server else "Choose a game", table, "games"),
        ("I like languages", "Learn the words", trainer, "words"),
        ("I write Python", "Open the notebooks" if lab else "Get the notebooks", lab, "notebooks"),
    )
    return "".join(
        f'<a href="{escape(page or "#" + shelf)}"><span>{who}</span> <b>{action}</b></a>'
        for who, action, page, shelf in doors
        if page or shelf in shelves
    )


def _shelves(
    folder: Path, lessons: list[Dashboard], link: Link, lab: str | None, server: str | None
) -> dict[str, str]:
    """Each section of the page that has something in it, by its anchor."""
    shelves = {}
    if lessons:
        stops = "".join(_lesson(n, lesson, link) for n, lesson in enumerate(lessons, 1))
        track = f'<ol class="kw-home-lessons">{stops}</ol>'
        shelves["lessons"] = _shelf("lessons", "Take a lesson", track)
    groups: dict[str, list[Dashboard]] = {group: [] for group in _GROUPS}
    for dashboard in read_dashboards(folder):
        groups.get(dashboard.group, groups["more"]).append(dashboard)
    for group, heading in _GROUPS.items():
        if groups[group]:
            content = _cards(groups[group], link)
            if group in _LIVE and not server:
                content += _NO_SERVER_HERE.format(*_LIVE[group])
            shelves[group] = _shelf(group, heading, content)
    if not lab:
        shelves["notebooks"] = _shelf("notebooks", "Work in notebooks", _NOTEBOOKS)
    return shelves


def _shelf(anchor: str, heading: str, content: str) -> str:
    return f"""
<section id="{anchor}"><h2>{heading}</h2>{content}</section>"""


def _lesson(number: int, lesson: Dashboard, link: Link) -> str:
    facts = filter(None, [lesson.level, f"{lesson.minutes} min" if lesson.minutes else ""])
    return f"""
<li><a href="{link(lesson.path)}">
  <i>{number}</i><b>{escape(lesson.title)}</b><span>{escape(" · ".join(facts))}</span>
</a></li>"""


def _cards(dashboards: list[Dashboard], link: Link) -> str:
    cards = "".join(_card(one, link(one.path)) for one in dashboards if not one.minor)
    links = " ".join(
        f'<a href="{link(one.path)}">{escape(one.title)}</a>' for one in dashboards if one.minor
    )
    return cards + (links and f'<p class="kw-home-minor">{links}</p>')


def _card(dashboard: Dashboard, address: str) -> str:
    return f"""
<a class="kw-home-card" href="{address}">
  {_scene(dashboard.pictures or ("6",))}
  <h3>{escape(dashboard.title)}</h3>
  <p>{escape(dashboard.blurb)}</p>
  <b>{escape(dashboard.action)} <span aria-hidden="true">→</span></b>
</a>"""


def _scene(names: Iterable[str]) -> str:
    """Pieces on felt. A name that is no piece is written on a tile."""
    pieces = (_PIECES.get(name, f'<i class="kw-home-tile">{escape(name)}</i>') for name in names)
    return f'<div class="kw-home-scene" aria-hidden="true">{"".join(pieces)}</div>'
