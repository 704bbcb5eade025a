"""Real boards in real tabs, with no server or kernel: Python answers from this very process."""

from pathlib import Path
from urllib.parse import urlsplit

from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.widgets.classroom.pool import ResultPool
from kwatlab.widgets.hosts import as_text
from kwatlab.widgets.hosts.bundle import WIDGETS_FOLDER, bundle
from kwatlab.widgets.kwat.stepper import KwatStepper
from kwatlab.widgets.learn.trainer import WordTrainer
from kwatlab.widgets.lesson.player import LessonPlayer
from kwatlab.widgets.odds.lab import OddsLab
from kwatlab.widgets.qwinto.cards import QwintoCardsStepper
from kwatlab.widgets.qwinto.dice import QwintoStepper
from kwatlab.widgets.qwinto.pad import ScorePad
from kwatlab.widgets.roller.roller import DiceRoller
from tests.support.pages import READY_WIDGET

ORIGIN = "http://127.0.0.1"

# As their dashboards make them.
BOARDS = {
    "kwat": lambda: KwatStepper(dashboard=True),
    "qwinto": lambda: QwintoStepper(Qwinto(2), ["", "Robot"], bots="human,simple", dashboard=True),
    "dice": lambda: DiceRoller(dashboard=True),
    "pad": lambda: ScorePad(dashboard=True),
    "lesson": lambda: LessonPlayer(2, dashboard=True),
    "pool": lambda: ResultPool(dashboard=True),
    "qwinto-cards": lambda: QwintoCardsStepper(
        QwintoCards(2), ["", "Robot"], bots="human,simple", dashboard=True
    ),
    "learn": lambda: WordTrainer(dashboard=True),
    "odds": lambda: OddsLab(dashboard=True),
}

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>{style}</style><body class="kwatlab-page" data-jp-theme-light="true"><main></main>
<script type="module">
import {{ Model }} from "/model.js";
import widget from "/{name}.js";
window.unanswered = 0;
const model = new Model(async (text) => {{
  unanswered += 1;
  const {{ state, reply }} = await python(text);
  model.receive({{ state }});
  model.receive({{ reply }});
  setTimeout(() => (unanswered -= 1));
}}, {{ patient: true }});
model.receive(await python(null));
widget.render({{ model, el: document.querySelector("main") }});
</script>"""


class Device:
    """One browser's storage. Each load of a page gets a new board, as it does on a dashboard."""

    def __init__(self, context):
        self.context, self.boards = context, {}
        context.set_default_timeout(30_000)
        context.route("**/*", self._serve)
        context.expose_binding("python", self._answer)

    def open(self, name, query="", tab=None):
        tab = tab or self.context.new_page()
        tab.goto(f"{ORIGIN}/{name}" + (f"?{query}" if query else ""))
        return settled(tab)

    def _serve(self, route):
        path = Path(urlsplit(route.request.url).path)
        if path.name == "model.js":
            return route.fulfill(path=WIDGETS_FOLDER / "hosts/model.js")
        if path.name not in BOARDS and path.suffix != ".js":
            return route.fulfill(body="", content_type="text/html")
        if path.suffix == ".js":
            script = bundle(self.boards[route.request.frame.page]._entry).script
            return route.fulfill(body=script, content_type="text/javascript")
        board = self.boards[route.request.frame.page] = BOARDS[path.name]()
        page = _PAGE.format(name=path.name, style=bundle(board._entry).style)
        return route.fulfill(body=page, content_type="text/html")

    def _answer(self, source, text):
        board = self.boards[source["page"]]
        if text is None:
            return {"state": {"_kit": as_text(board.kit), "_scene": as_text(board.scene)}}
        before, reply = board.scene, as_text(board.receive(text))
        state = {} if board.scene == before else {"_scene": as_text(board.scene)}
        return {"state": state, "reply": reply}


def settled(tab):
    """The tab, once it is ready and has had all its answers."""
    tab.wait_for_function(f"document.querySelector('{READY_WIDGET}') && !window.unanswered")
    return tab


def reload(tab):
    tab.reload()
    return settled(tab)


def press(tab, name):
    """Click the first button whose name holds these words."""
    tab.get_by_role("button", name=name).first.click()
    return settled(tab)


def set_hidden(tab, hidden):
    """Put a tab in the background or bring it back, which a headless browser never does."""
    tab.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
    return settled(tab)


def storage(tab):
    return tab.evaluate("({ ...localStorage })")


def earlier_work(tab):
    """The lines of Earlier work, which is opened if need be."""
    fold = tab.get_by_role("button", name="Earlier work")
    if fold.get_attribute("aria-expanded") == "false":
        fold.click()
    return tab.locator(".kw-earlier li")


def reopen(tab, line):
    line.locator("button.kw-earlier-piece").click()
    tab.locator(".kw-earlier .kw-card").wait_for(state="detached")
    return settled(tab)
