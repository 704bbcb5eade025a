"""Running a notebook in a kernel of its own, which never writes to the user's terminal."""

from pathlib import Path
from tempfile import TemporaryFile

from nbclient import NotebookClient
from nbformat import NotebookNode
from traitlets.config import Config

from kwatlab.core.errors import KwatlabError
from kwatlab.core.sockets import kernel_address


def run_notebook(notebook: NotebookNode, folder: Path, cell_seconds: int) -> None:
    """Run every cell, past any errors, and put its outputs in the notebook."""
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=cell_seconds,
        allow_errors=True,
        # The outputs are in by then, and a gentle shutdown can hang.
        shutdown_kernel="immediate",
        config=Config(KernelManager=kernel_address()),
    )
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            # `client.execute` would answer Ctrl+C by stopping the kernel alone, and then crash.
            with client.setup_kernel(cwd=folder, stdout=log, stderr=log):
                for index, cell in enumerate(notebook.cells):
                    client.execute_cell(cell, index)
        except RuntimeError as error:
            if client.code_cells_executed:
                raise
            log.seek(0)
            cause = (log.read().strip() or str(error)).splitlines()[-1]
            raise KwatlabError(
                f"Python could not start in the folder {folder.resolve()}. It said: {cause}\n"
                "Try again from a folder that holds only the notebooks, or install kwatlab again."
            ) from None
