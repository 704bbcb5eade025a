"""What every board shares: one scene out, checked actions in, links, undo and the shelf."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, NamedTuple

import traitlets

from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, quote
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import (
    Action,
    BadMessage,
    Reply,
    action,
    actions_of,
    read_request,
)
from kwatlab.widgets.shared.journal import Journal, ShelfWork, Sitting
from kwatlab.widgets.shared.links import Query, read_link, write_link

_log = logging.getLogger("kwatlab")


def style_scope(entry: str) -> str:
    """The class of the root element of every board with that entry module."""
    return "kwatlab-" + entry.removesuffix(".js").replace("/", "-")


class _Undo(NamedTuple):
    """The way back from a change. With no `revision`, it stays open as play goes on."""

    restore: Callable[[], None]
    revision: int | None
    sitting: Sitting
    place: dict[str, Any]


class Board(traitlets.HasTraits):
    """State that lives in Python: an action goes in, and a reply and one bounded scene come out.

    A subclass names its module in `_entry`, and gives `_draw`, `_summary` and its actions. It sets
    up its state after `super().__init__`, then calls `_begin`. A host carries the messages.
    """

    _entry: ClassVar[str]
    _actions: ClassVar[dict[str, Action]]
    _secret_work: ClassVar[bool] = False
    """Keeps the work out of the scene. It goes in the reply instead, only to be stored."""
    _follows_links: ClassVar[bool] = True
    """Whether, on a dashboard, the page's address holds the settings."""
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
        self._undo: _Undo | None = None
        self._before_action = self._journal.sitting, self._journal.place
        self._blank: ShelfWork | None = None
        self._spellings: dict[str, str] = {}
        """For a link as we write it, the query that the user opened it by."""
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
        """Send the first scene. With a name, the work is kept on the browser's shelf.

        Widgets made from other settings or work each resume only their own.
        """
        if self._dashboard or remember_as:
            self._spellings = {self._link: ""}
        if remember_as:
            self._blank = work = self._work()
            origin = [self._link, *map(work.write, work.entries)]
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

    def _work(self) -> ShelfWork:
        """What the browser keeps, for a widget that remembers."""
        raise NotImplementedError

    def _resume(self, stored: str) -> Reply:
        """Take up what the browser kept, or raise and change nothing."""
        raise NotImplementedError

    def _return_to(self, place: dict[str, Any]) -> None:
        """Go to a `ShelfWork.place` in the work that has just been resumed. It may be empty."""

    @property
    def _link(self) -> str:
        return write_link(self._link_settings())

    def _refresh(self) -> None:
        """Send the scene, unless more changes are coming."""
        if self._open_batches:
            return
        scene = {**self._draw(), "revision": self._revision, "storageKey": self._storage_key}
        if self._dashboard and self._follows_links:
            scene["pageQuery"] = self._spellings.get(link := self._link, link)
        if self._storage_key:
            change = self._journal.change(*self._labelled_work())
            scene["journal"] = {"serial": change["serial"]} if self._secret_work else change
        self._scene = scene

    def _labelled_work(self) -> tuple[ShelfWork, dict[str, Any]]:
        work, link = self._work(), self._link
        return work, {
            "title": work.title or self._summary(),
            "links": [link, self._spellings.get(link, link)],
            "blank": work.blank or not work.entries,
        }

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Make several changes and send one scene."""
        self._open_batches += 1
        try:
            yield
        finally:
            self._open_batches -= 1
            self._refresh()

    def _new_piece(self) -> None:
        """Leave the work so far on the shelf. What the next scene shows is another piece."""
        self._journal.sitting = Sitting()

    def _put_away(self, count: int, noun: str) -> str:
        """What has become of the work that a new piece replaces."""
        fate = "kept under Earlier work" if self._storage_key else "cleared"
        return f"{counted(count, noun)} {fate}"

    def _undoable(
        self, notice: str, undo: Callable[[], None], *, same_piece: bool = False
    ) -> Reply:
        """The reply to a change that replaces work, or with `same_piece` only corrects it."""
        lasts = bool(self._storage_key) and not same_piece
        self._undo = _Undo(undo, None if lasts else self._revision, *self._before_action)
        if not same_piece:
            self._new_piece()
        return {"notice": notice, "undo": True, "lasts": lasts}

    def receive(self, message: object) -> Reply:
        """The reply to a view's message, which is JSON text and is not trusted."""
        request: dict[str, Any] = {}
        serial = self._journal.serial
        self._before_action = self._journal.sitting, self._journal.place
        try:
            request = read_request(message)
            reply = self._answer(request)
        except KwatlabError as error:
            reply = {"error": str(error)}
        except Exception:
            _log.exception("An action failed in %s", type(self).__name__)
            reply = {"error": "That went wrong inside kwatlab. Reload the page and try again."}
        if self._secret_work and self._journal.serial != serial:
            reply = {"journal": self._journal.latest, **reply}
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
    def _open(self, link: str, stored: str | None, piece: dict[str, Any] | None = None) -> Reply:
        """A view has appeared. Only the first, on an untouched widget, brings its link and work."""
        untouched = not self._opened and self._revision == 0
        self._opened = True
        if not untouched:
            return self._send_journal()
        reply: Reply = {}
        is_linked = bool(self._dashboard and self._follows_links and link)
        if is_linked:
            try:
                self._follow_link(read_link(link))
                self._spellings[self._link] = link
            except KwatlabError as error:
                reply["error"] = f"This link is broken, so its settings were not used. {error}"
        if not self._storage_key:
            return reply
        self._blank, wanted = self._work(), self._link
        self._journal.open(Sitting())
        if stored:
            try:
                resumed = self._take_from_shelf(stored, piece or {})
            except KwatlabError as error:
                reply = {"error": f"Your earlier work could not be resumed. {error}"}
            else:
                if is_linked and self._link != wanted:
                    self._start_blank()
                else:
                    reply = resumed | reply
        return reply | self._send_journal()

    def _take_from_shelf(self, stored: str, piece: dict[str, Any]) -> Reply:
        sitting, place = Sitting(piece.get("id"), piece.get("stamp")), piece.get("place")
        reply = self._resume(stored)
        # The work matters more than the place in it.
        with suppress(KwatlabError):
            self._return_to(place if isinstance(place, dict) else {})
        self._undo = None
        self._revision += 1
        self._journal.open(sitting)
        return reply

    @action("reopen")
    def _reopen(self, stored: str, piece: dict[str, Any]) -> Reply:
        """Show a piece from the shelf. One with no id comes from a file, and joins the shelf."""
        if not self._storage_key:
            raise BadMessage
        self._take_from_shelf(stored, piece)
        if not piece:
            self._journal.change(*self._labelled_work())
            self._new_piece()
        return self._send_journal()

    @action("start blank")
    def _start_blank(self) -> Reply:
        """Show what the page would have opened with, had the shelf been empty."""
        if not self._blank:
            raise BadMessage
        self._take_from_shelf(self._blank.text(), {"place": self._blank.place})
        return self._send_journal()

    @action("journal")
    def _send_journal(self) -> Reply:
        return {"journal": self._journal.whole(*self._labelled_work())} if self._storage_key else {}

    @action("link")
    def _send_link(self) -> Reply:
        return {"query": self._link}

    @action("undo")
    def _take_back(self) -> None:
        if self._undo is None or self._undo.revision not in (None, self._revision):
            raise KwatlabError("It is too late to undo that, because play has gone on.")
        undo, self._undo = self._undo, None
        self._revision += 1
        undo.restore()
        if self._storage_key:
            self._return_to(undo.place)
        self._journal.sitting = undo.sitting

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary()}>"
