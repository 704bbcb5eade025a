"""The home page: a box lid, and a card for each dashboard in the notebook's own folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from kwatlab.core.pictures import pips
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.server.notebooks import Dashboard, read_dashboards

_PIECES = {
    **{str(face): face.picture.svg for face in (*Acting, *Counting)},
    **{str(number): pips(number).svg for number in range(1, 7)},
    "token": '<i class="kw-home-token"></i>',
    # The sums of two dice.
    "bars": '<i class="kw-home-bars">'
    + "".join(f'<i style="height: {(6 - abs(total - 7)) / 6:.0%}"></i>' for total in range(2, 13))
    + "</i>",
}
_LID_PIECES = ("oyo", "łam", "5", *["token"] * 5)


@dataclass(frozen=True)
class HomePage:
    title: str
    tagline: str

    def _repr_html_(self) -> str:
        style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
        # A kernel runs in its notebook's folder.
        cards = "".join(map(_card, read_dashboards(Path.cwd())))
        return f"""<style>{style}</style>
<div class="kw-home-lid">
  <div><h1>{escape(self.title)}</h1><p>{escape(self.tagline)}</p></div>
  {_scene(_LID_PIECES)}
</div>
<nav class="kw-home-cards" aria-label="Dashboards">{cards}</nav>"""


def _card(dashboard: Dashboard) -> str:
    # A relative link works under any base URL.
    return f"""
<a class="kw-home-card" href="{quote(dashboard.path.name)}">
  {_scene(dashboard.pictures or ("6",))}
  <h2>{escape(dashboard.title)}</h2>
  <p>{escape(dashboard.blurb)}</p>
  <b>{escape(dashboard.action)} <span aria-hidden="true">→</span></b>
</a>"""


def _scene(names: Iterable[str]) -> str:
    """Pieces on felt. A name that is no piece is written on a tile."""
    pieces = (_PIECES.get(name, f'<i class="kw-home-tile">{escape(name)}</i>') for name in names)
    return f'<div class="kw-home-scene" aria-hidden="true">{"".join(pieces)}</div>'
