"""What every board shares: one scene out, checked actions in, links, undo and browser storage."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

import traitlets

from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.pictures import Picture
from kwatlab.core.text import quote
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import (
    Action,
    BadMessage,
    Reply,
    action,
    actions_of,
    read_request,
)
from kwatlab.widgets.shared.journal import Journal, Work
from kwatlab.widgets.shared.links import Query, read_link, write_link

_log = logging.getLogger("kwatlab")


def style_scope(entry: str) -> str:
    """The class of the root element of every board with that entry module."""
    return "kwatlab-" + entry.removesuffix(".js").replace("/", "-")


class Board(traitlets.HasTraits):
    """State that lives in Python: an action goes in, and a reply and one bounded scene come out.

    A subclass names its module in `_entry`, and gives `_draw`, `_summary` and its actions. It sets
    up its state after `super().__init__`, then calls `_begin`. A host carries the messages.
    """

    _entry: ClassVar[str]
    _actions: ClassVar[dict[str, Action]]
    _secret_work: ClassVar[bool] = False
    """Keeps the work out of the scene. The browser then asks for it, only to store it."""
    _host_options: ClassVar[tuple[str, ...]] = ()

    _scene = traitlets.Dict()
    _kit = traitlets.Dict()

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls._actions = actions_of(cls)

    def __init__(self, *, dashboard: bool, kit: Mapping[str, Any], **widget_options: Any) -> None:
        """`kit` is what never changes, such as pictures, and is sent once.

        On a `dashboard`, the page's address gives the settings, and they can be shared as a link.
        """
        self._refuse_unknown(widget_options)
        self._dashboard = dashboard
        self._revision = 0
        self._open_batches = 1
        self._opened = False
        self._journal = Journal()
        self._storage_key: str | None = None
        self._undo: tuple[int, Callable[[], None]] | None = None
        kit = {**kit, "dashboard": dashboard, "styleScope": style_scope(self._entry)}
        super().__init__(_kit=kit, **widget_options)

    @property
    def scene(self) -> dict[str, Any]:
        """What the view draws. It is replaced, and never changed in place."""
        return self._scene

    @property
    def kit(self) -> dict[str, Any]:
        """What the view needs beside every scene."""
        return self._kit

    def _refuse_unknown(self, options: Mapping[str, object]) -> None:
        # traitlets would drop them in silence, and the student would get another game.
        if unknown := [name for name in options if name not in self._host_options]:
            kind = type(self).__name__
            raise BadSetting(
                f"{kind} has no argument {quote(unknown[0])}. See help({kind}) for those it has. "
                "House rules belong to the game, as in KwatStepper(Kwat(players=4))."
            )

    def _begin(self, remember_as: str | None = None) -> None:
        """Send the first scene. With a name, the work is kept in the browser and resumed.

        Widgets made from other settings or work are stored apart, so each finds its own work again.
        """
        if remember_as:
            work = self._work()
            origin = [write_link(self._link_settings()), *map(work.write, work.entries)]
            digest = hashlib.sha256(json.dumps(origin).encode()).hexdigest()
            self._storage_key = f"kwatlab:{remember_as}:{digest[:12]}"
        self._revision = self._open_batches = 0
        self._refresh()

    def _draw(self) -> dict[str, Any]:
        """The scene. Its `announce` is read out to screen readers when it changes."""
        raise NotImplementedError

    def _summary(self) -> str:
        """The state in a line. nbval compares this, so it must hold no address or time."""
        raise NotImplementedError

    def _still(self) -> Picture:
        """The state as a picture, drawn with `stills`. nbval compares this too."""
        return stills.card(type(self).__name__, self._summary())

    def _link_settings(self) -> dict[str, object]:
        """The settings that a shared link carries."""
        return {}

    def _follow_link(self, query: Query) -> None:
        """Take on all of a link's settings, or raise and take on none."""

    def _work(self) -> Work:
        """What the browser keeps, for a widget that remembers."""
        raise NotImplementedError

    def _resume(self, stored: str) -> Reply:
        """Take up what the browser kept, or raise and change nothing."""
        raise NotImplementedError

    def _refresh(self) -> None:
        """Send the scene, unless more changes are coming."""
        if self._open_batches:
            return
        scene = {**self._draw(), "revision": self._revision, "storageKey": self._storage_key}
        if self._storage_key:
            change = self._journal.change(self._work())
            scene["journal"] = {"serial": change["serial"]} if self._secret_work else change
        self._scene = scene

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Make several changes and send one scene."""
        self._open_batches += 1
        try:
            yield
        finally:
            self._open_batches -= 1
            self._refresh()

    def _undoable(self, notice: str, undo: Callable[[], None]) -> Reply:
        """The reply to a change that drops work: a notice with an Undo button."""
        self._undo = self._revision, undo
        return {"notice": notice, "undo": True}

    def receive(self, message: object) -> Reply:
        """The reply to a view's message, which is JSON text and is not trusted."""
        request: dict[str, Any] = {}
        try:
            request = read_request(message)
            reply = self._answer(request)
        except KwatlabError as error:
            reply = {"error": str(error)}
        except Exception:
            _log.exception("An action failed in %s", type(self).__name__)
            reply = {"error": "That went wrong inside kwatlab. Reload the page and try again."}
        return {**reply, "id": request.get("id"), "revision": self._revision}

    def _answer(self, request: dict[str, Any]) -> Reply:
        wanted = self._actions.get(str(request.get("action")))
        if wanted is None:
            raise BadMessage
        if wanted.once and request.get("revision") != self._revision:
            return {"stale": True}  # No view reads this.
        with self._batch():
            if wanted.once:
                self._revision += 1
            try:
                return wanted.run(self, request.get("arguments", {}))
            except KwatlabError:
                self._revision -= wanted.once
                raise

    @action("open")
    def _open(self, link: str, stored: str | None) -> Reply:
        """A view has appeared. Only the first, on an untouched widget, brings its link and work."""
        untouched = not self._opened and self._revision == 0
        self._opened = True
        reply: Reply = {}
        if untouched and self._dashboard and link:
            try:
                self._follow_link(read_link(link))
            except KwatlabError as error:
                reply["error"] = f"This link is broken, so its settings were not used. {error}"
        if untouched and self._storage_key and stored:
            try:
                reply = {**self._resume(stored), **reply}
            except KwatlabError as error:
                reply = {
                    "error": f"Your earlier work could not be resumed. {error}",
                    "unread": True,
                }
        return {**reply, **self._send_journal()}

    @action("journal")
    def _send_journal(self) -> Reply:
        return {"journal": self._journal.whole(self._work())} if self._storage_key else {}

    @action("link")
    def _send_link(self) -> Reply:
        return {"query": write_link(self._link_settings())}

    @action("undo")
    def _take_back(self) -> None:
        if self._undo is None or self._undo[0] != self._revision:
            raise KwatlabError("It is too late to undo that, because play has gone on.")
        undo, self._undo = self._undo[1], None
        self._revision += 1
        undo()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary()}>"
