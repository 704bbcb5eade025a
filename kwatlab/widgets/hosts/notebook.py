"""The host in notebooks and Voilà, which makes a board a real ipywidget."""

import os
import zlib
from typing import Any

import anywidget
import traitlets
from IPython.display import publish_display_data

from kwatlab.core.pictures import Picture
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

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, and a still picture for readers that cannot run it, such as GitHub."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if not _is_in_voila():
            data["text/html"] = self._still().image
        return data, metadata

    def _ipython_display_(self) -> None:
        publish_display_data(*self._repr_mimebundle_())
        if not _is_in_voila():
            publish_display_data({"text/html": _stand_in(self._still())})


def _is_in_voila() -> bool:
    """Voilà always runs the widget, so a still would only slow its start."""
    return "VOILA_KERNEL_ID" in os.environ


def _stand_in(still: Picture) -> str:
    """An output that shows the still only while the output before it has drawn nothing.

    JupyterLab prefers a trusted notebook's widget to its HTML, even when the widget is gone. The
    picture is in the style sheet, so that readers which strip styles do not show it twice.
    """
    name = f"kwatlab-still-{zlib.crc32(still.svg.encode()):x}"
    empty = ".jp-OutputArea-child:not(:has(.jp-OutputArea-output :not(script)))"
    return (
        f"<style>{empty}:has(+ * .{name}), .jp-OutputArea-child:has(.{name}) {{display: none}}\n"
        f"{empty} + .jp-OutputArea-child:has(.{name}) {{display: flex}}\n"
        f'{empty} + * .{name}::before {{display: block; content: url("{still.address}")}}\n'
        f'{empty} + * .{name}::after {{content: "A still picture. Run the cell to use it."}}'
        f'</style><div class="{name}"></div>'
    )
