"""Each lesson, taught to a scripted class, as the projector shows it at every step."""

import pytest
from playwright.sync_api import expect

from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.store import Store
from kwatlab.course.catalogue import KEYS
from kwatlab.widgets.classroom.kinds import Classroom
from kwatlab.widgets.classroom.teacher import TeacherPage
from kwatlab.widgets.hosts import as_text
from kwatlab.widgets.shared.entrance import Entrance
from tests.support.classes import start_class
from tests.support.pages import assert_accessible, new_scene
from tests.support.scripted_class import crowd, results_by_step

# Anything that is off the screen, or that spills out of its own card.
SPILLS = """() => {
  const boxes = ".kw-stage :is(.kw-card, .kw-felt, .kw-dots-stack, .kw-reasons)";
  return [document.documentElement, ...document.querySelectorAll(boxes)]
    .filter((el) => el.scrollHeight > el.clientHeight + 2 || el.scrollWidth > el.clientWidth + 2)
    .map((el) => `${el.className || "page"}: ${el.scrollWidth} × ${el.scrollHeight}`);
}"""


class Projector:
    """The real page, whose socket is answered here, so that no 300 pupils need to connect."""

    def __init__(self, page, folder):
        self.page, self.results = page, []
        self.store = Store(folder / "scripted.sqlite")
        self.store.results = lambda round_id: self.results
        self.store.start_class(make_plan())
        entrance = Entrance("http://127.0.0.1:1/")
        self.board = TeacherPage(Classroom(self.store, entrance, seated=lambda: self.results))
        page.route_web_socket("**/socket", self.connect)

    def connect(self, socket):
        self.socket = socket
        socket.on_message(lambda text: self.post(reply=as_text(self.board.receive(text))))
        self.post()

    def post(self, **reply):
        state = {"_kit": as_text(self.board.kit), "_scene": as_text(self.board.scene)}
        self.socket.send(as_text({"state": state, **reply}))

    def show(self, results):
        self.results = results
        with new_scene(self.page.locator(".kwatlab")):
            self.board.receive('{"action": "catch up"}')
            self.post()

    def press(self, name):
        self.page.get_by_role("button", name=name).first.dispatch_event("click")

    def spills(self, name):
        return [f"{name}: {spill}" for spill in self.page.evaluate(SPILLS)]


@pytest.fixture
def projector(new_page, tmp_path):
    projector = Projector(new_page(1280, 720), tmp_path)
    with start_class(tmp_path / "server") as server:
        projector.page.goto(server.teacher_url)
        expect(projector.page.locator(".kwatlab")).to_have_attribute("aria-busy", "false")
        yield projector
        projector.page.goto("about:blank")
    projector.store.close()


def teach(projector, key):
    """Yields whatever does not fit. A step that adds no picture is not looked at again."""
    store, page, lesson = projector.store, projector.page, lesson_of(make_plan(key))
    projector.results = []
    store.start_round(make_plan(key))
    projector.press("Results")
    seen = set()
    for at, results in enumerate(results_by_step(lesson, 2)):
        store.call_to(store.playing().id, at)
        store.reveal(store.playing().id, at >= lesson.reveal_step)
        projector.board.receive('{"action": "catch up"}')
        shown = projector.board.scene["pooled"]["keyAt"][at]
        state = shown, at >= lesson.reveal_step
        if state in seen or not results[0].counts:
            continue
        seen.add(state)
        for size in (5, 300):
            projector.show(crowd(results, size))
            expect(page.locator(".kw-picture")).to_have_attribute("data-picture", shown)
            yield from projector.spills(f"{key}-{at + 1}-{size}")
    projector.results = results
    for reason in projector.board.receive('{"action": "reasons"}')["reasons"]:
        projector.board.receive(
            as_text({"action": "project", "arguments": {"reason": reason["id"], "on": True}})
        )
    projector.show(crowd(results, 300))
    for tab in ("Predictions", "Answers", "Join"):
        projector.press(tab)
        yield from projector.spills(f"{key}-{tab}")


def test_every_steps_picture_fits_a_projector_for_5_pupils_or_300(projector):
    assert [spill for key in KEYS for spill in teach(projector, key)] == []
    projector.show(projector.results[:5])
    projector.press("Predictions")
    assert_accessible(projector.page)
