"""Reading a file within a limit, and writing one whole or not at all."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from kwatlab.core.errors import BadFile

_STANDARD_OUTPUTS = (1, 2)


def read_file(path: Path, most_bytes: int) -> bytes:
    """A file's bytes, or just enough of them to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}. Check the file's name.") from None


def write_file(path: Path, content: str | bytes) -> None:
    """Write bytes, or text as UTF-8. After an OSError, any earlier file is as it was.

    A draft beside the file takes its place in one step, with its permissions. A symlink stays,
    and its target is written. A pipe or a device cannot be replaced, so it is written directly.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        earlier = path.stat()
    except FileNotFoundError:
        earlier = None
    if earlier and _is_stream(path, earlier):
        path.write_bytes(data)
        return
    # Replacing needs only the folder's permission, and would get round a read-only file's.
    if earlier and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    target = path.resolve()
    draft = target.with_name(f".kwatlab-{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            if earlier:
                _inherit(draft, earlier)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_stream(path: Path, status: os.stat_result) -> bool:
    """A file that a shell has opened for us counts, since the shell would keep the old one."""
    if not stat.S_ISREG(status.st_mode) or path.parent.resolve() == Path("/dev/fd").resolve():
        return True
    for descriptor in _STANDARD_OUTPUTS:
        with suppress(OSError):
            if os.path.samestat(status, os.fstat(descriptor)):
                return True
    return False


def _inherit(draft: Path, earlier: os.stat_result) -> None:
    # Only root may give a file away, and a memory stick may have neither owners nor modes.
    if hasattr(os, "chown"):
        for owner, group in ((-1, earlier.st_gid), (earlier.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    with suppress(PermissionError):
        draft.chmod(stat.S_IMODE(earlier.st_mode))
