"""The kernels behind the dashboards: which Python they run, and how many there may be."""

import asyncio
import os
import subprocess
import sys
from contextvars import ContextVar
from http import HTTPStatus
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Integer

from kwatlab.core.sockets import kernel_address

# Voilà does not tell a request which kernel it started for it.
kernel_of_request: ContextVar[str] = ContextVar("kernel_of_request")


class OwnPythonOnly(KernelSpecManager):
    """Offers the server's Python alone: one named in a user's kernelspec may lack kwatlab."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {NATIVE_KERNEL_NAME: ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        launch = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        return KernelSpec(
            # Without history, kernels do not queue for the user's one IPython database.
            argv=[*launch, "--HistoryManager.enabled=False", "--log-level=ERROR"],
            display_name="Python 3",
            # Many kernels share the cores, so numpy's own threads would only spin and wait.
            env={"OPENBLAS_NUM_THREADS": "1"},
            language="python",
        )


class CappedKernels(AsyncMappingKernelManager):
    """Turns a page away, with status 503, rather than run the computer out of memory."""

    max_kernels = Integer(config=True)
    _starting = 0

    def pre_start_kernel(
        self, kernel_name: str | None, kwargs: Any
    ) -> tuple[KernelManager, str, str]:
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        for setting, value in kernel_address().items():
            setattr(kernel, setting, value)
        return kernel, name, kernel_id

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        if len(self) + self._starting >= self.max_kernels:
            raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)
        # IPython would write in the home folder, which a school's computer may lock.
        ipython = str(Path(self.connection_dir, "ipython"))
        options["env"] = {**(options.get("env") or os.environ), "IPYTHONDIR": ipython}
        if sys.platform == "win32":
            # Otherwise Ctrl+C in the server's console reaches each kernel too.
            options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
        self._starting += 1
        try:
            kernel_id: str = await super().start_kernel(**options)
        finally:
            self._starting -= 1
        kernel_of_request.set(kernel_id)
        return kernel_id

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        # Jupyter raises an error for a kernel whose process is still being launched.
        while self._starting:
            await asyncio.sleep(0.05)
        await self._async_shutdown_all(now)

    async def release(self, kernel_id: str) -> None:
        """Shut a kernel down, unless it has gone or is going."""
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            # Work is saved before it is shown, and a gentle shutdown can print a traceback.
            await self.shutdown_kernel(kernel_id, now=True)
