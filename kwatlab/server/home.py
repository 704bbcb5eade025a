"""The home page: a box lid, the lessons, and a card for each dashboard beside the notebook."""

import os
from collections.abc import Callable, Iterable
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
_WHOLE_ROW = 9
# A notebook's `group` puts its card under one of these. Any other group is the last.
_GROUPS = {
    "games": "Play a game",
    "odds": "Explore the odds",
    "words": "Learn the words",
    "teachers": "For teachers",
    "more": "More",
}
# Each door by its section: what it says, and the notebook that it opens if that is there.
_DOORS = {
    "lessons": ("I have a lesson", None),
    "teachers": ("I teach", None),
    "notebooks": ("I want notebooks", None),
    "words": ("I want the words", "learn.ipynb"),
}
_START_A_CLASS = Dashboard(
    Path(),
    "Start a class",
    "Pupils scan a QR code and do a lesson on their phones. Their results add up on your screen.",
    "Start",
    ("oyo", "łam", "token", "token", "token"),
)
_PLAY_WITH_FRIENDS = Dashboard(
    Path(),
    "Play with friends",
    "Friends scan a QR code and play Kwąt or Qwinto at one table, each on their own phone.",
    "Open a table",
    ("rahi", "token", "token", "5"),
)
# What needs a live server, by its section: what it is for, and what it is called.
_LIVE = {
    "games": ("To play on separate phones", _PLAY_WITH_FRIENDS.title),
    "teachers": ("To run a live class", _START_A_CLASS.title),
}
_NO_SERVER_HERE = """<p>{}, open kwatlab on Binder, or with
<code>kwatlab serve</code> on your own computer, and choose “{}” there.</p>"""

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
        shelves = _shelves(folder, link, lab, server)
        doors = (_door(key, folder, link, lab) for key in _DOORS if key in shelves)
        return f"""<style>{style}</style>
<div class="kw-home-lid">
  <div>
    <h1>{escape(self.title)}</h1><p>{escape(self.tagline)}</p>
    <nav class="kw-home-doors" aria-label="Where to start">{"".join(doors)}</nav>
  </div>
  {_scene(_LID_PIECES)}
</div>
<div class="kw-home-shelves">{"".join(shelves.values())}</div>"""


def _door(key: str, folder: Path, link: Link, lab: str | None) -> str:
    text, notebook = _DOORS[key]
    address = f"#{key}"
    if notebook and (folder / notebook).is_file():
        address = link(folder / notebook)
    elif key == "notebooks" and lab:
        address = escape(lab)
    return f'<a href="{address}">{text}</a>'


def _shelves(folder: Path, link: Link, lab: str | None, server: str | None) -> dict[str, str]:
    """Each section of the page that has something in it, by its anchor."""
    shelves = {}
    if lessons := read_dashboards(folder.parent / LESSONS):
        stops = "".join(_lesson(n, lesson, link) for n, lesson in enumerate(lessons, 1))
        track = f'<ol class="kw-home-lessons">{stops}</ol>'
        shelves["lessons"] = _shelf("lessons", "Take a lesson", track, _WHOLE_ROW)
    cards: dict[str, list[str]] = {group: [] for group in _GROUPS}
    if server:
        cards["teachers"].append(_card(_START_A_CLASS, escape(f"{server}class/start")))
    for dashboard in read_dashboards(folder):
        cards.get(dashboard.group, cards["more"]).append(_card(dashboard, link(dashboard.path)))
    if server and cards["games"]:
        cards["games"].append(_card(_PLAY_WITH_FRIENDS, escape(f"{server}table/start")))
    for group, heading in _GROUPS.items():
        if cards[group]:
            row = f'<div class="kw-home-cards">{"".join(cards[group])}</div>'
            if group in _LIVE and not server:
                row += _NO_SERVER_HERE.format(*_LIVE[group])
            shelves[group] = _shelf(group, heading, row, len(cards[group]))
    shelves["notebooks"] = _shelf("notebooks", "Work in notebooks", _notebooks(lab), _WHOLE_ROW)
    return shelves


def _shelf(anchor: str, heading: str, content: str, width: int) -> str:
    """A section that is so many cards wide."""
    return f"""
<section id="{anchor}" style="--cards: {width}"><h2>{heading}</h2>{content}</section>"""


def _lesson(number: int, lesson: Dashboard, link: Link) -> str:
    facts = filter(None, [lesson.level, f"{lesson.minutes} min" if lesson.minutes else ""])
    return f"""
<li><a href="{link(lesson.path)}">
  <i>{number}</i><b>{escape(lesson.title)}</b><span>{escape(" · ".join(facts))}</span>
</a></li>"""


def _card(dashboard: Dashboard, address: str) -> str:
    return f"""
<a class="kw-home-card" href="{address}">
  {_scene(dashboard.pictures or ("6",))}
  <h3>{escape(dashboard.title)}</h3>
  <p>{escape(dashboard.blurb)}</p>
  <b>{escape(dashboard.action)} <span aria-hidden="true">→</span></b>
</a>"""


def _notebooks(lab: str | None) -> str:
    way_in = (
        "<p>Copy them, and open the copy:</p>"
        "<pre>pip install jupyterlab\nkwatlab copy my-notebooks\njupyter lab my-notebooks</pre>"
    )
    if lab:
        way_in = f'<p><a href="{escape(lab)}">Open JupyterLab</a></p>'
    return f"""<div class="kw-home-notebooks">
<p>Every page here is a notebook that you can read and change. There is also a tour in Python
and two labs, and each lesson ends with code to try.</p><div>{way_in}</div></div>"""


def _scene(names: Iterable[str]) -> str:
    """Pieces on felt. A name that is no piece is written on a tile."""
    pieces = (_PIECES.get(name, f'<i class="kw-home-tile">{escape(name)}</i>') for name in names)
    return f'<div class="kw-home-scene" aria-hidden="true">{"".join(pieces)}</div>'
