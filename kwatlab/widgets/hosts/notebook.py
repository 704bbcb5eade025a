"""The host in notebooks and Voilà, which makes a board a real ipywidget."""

from typing import Any

import anywidget
import traitlets

from kwatlab.widgets.hosts import as_text
from kwatlab.widgets.hosts.bundle import bundle
from kwatlab.widgets.shared.board import Board


class Host(Board, anywidget.AnyWidget):
    """Syncs the scene and the kit, and answers custom messages."""

    _host_options = ("layout", "tabbable", "tooltip")

    _scene = traitlets.Dict().tag(sync=True, to_json=lambda scene, _: as_text(scene))
    _kit = traitlets.Dict().tag(sync=True, to_json=lambda kit, _: as_text(kit))

    def __init__(self, **options: Any) -> None:
        files = bundle(self._entry)
        self._esm, self._css = files.script, files.style
        super().__init__(**options)
        self.on_msg(lambda _widget, text, _buffers: self.send(as_text(self.receive(text))))

    def set_state(self, sync_data: object) -> None:
        """Ignore traits written by the browser, which even `read_only` would let through."""
