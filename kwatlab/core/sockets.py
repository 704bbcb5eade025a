"""Where the Jupyter kernels that kwatlab starts should listen."""

import sys
from uuid import uuid4


def kernel_address() -> dict[str, str]:
    """Settings for the manager of one new kernel.

    Jupyter picks free TCP ports a second before its kernel binds them, and the kernel dies if
    another process is quicker. Linux's abstract sockets have no such gap, and need no folder,
    whose path might be too long for a socket.
    """
    return {"transport": "ipc", "ip": f"@kwatlab-{uuid4().hex}"} if sys.platform == "linux" else {}
