"""Running a widget in a new kernel before anyone has asked for its page."""

from typing import Any, NamedTuple

import nbformat
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from kwatlab.server.voila.app import DashboardServer


class Page(NamedTuple):
    kernel_id: str
    html: str


class _OneCell(NotebookRenderer):
    """Renders code that is in no file, so that a class serves no folder."""

    def __init__(self, title: str, code: str, **options: Any) -> None:
        super().__init__(notebook_path="class.ipynb", **options)
        self._title, self._code = title, code

    async def load_notebook(self, path: str) -> Any:
        metadata = {"title": self._title, "home": ""}
        cells = [nbformat.v4.new_code_cell(self._code)]
        return await self.fix_notebook(nbformat.v4.new_notebook(cells=cells, metadata=metadata))


async def make_page(server: DashboardServer, title: str, code: str) -> Page:
    """Start a kernel, run the code, and keep the finished page."""
    shared = {"base_url": server.base_url, "voila_configuration": server.voila_configuration}
    renderer = _OneCell(
        title,
        code,
        traitlet_config=server.config,
        template_paths=server.template_paths,
        contents_manager=server.contents_manager,
        kernel_spec_manager=server.kernel_spec_manager,
        page_config=get_page_config(settings=server.app.settings, log=server.log, **shared),
        **shared,
    )
    await renderer.initialize()
    kernels = server.kernel_manager
    kernel_id = await kernels.start_kernel(kernel_name=NATIVE_KERNEL_NAME)
    try:
        html = await renderer.generate_content_str(kernel_id, kernels.get_kernel(kernel_id))
        if "application/vnd.jupyter.widget-view+json" not in html:
            raise RuntimeError(f"The page “{title}” made no widget.")
    except Exception:
        await kernels.release(kernel_id)
        raise
    # Jupyter would decode every message a second time, to note activity that seats do not use.
    kernels.stop_watching_activity(kernel_id)
    kernels.get_kernel(kernel_id).execution_state = "idle"
    return Page(kernel_id, html)
