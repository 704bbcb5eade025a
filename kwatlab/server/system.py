"""What a server has to put right on the system that it runs on, before it listens."""

import mimetypes
import sys
from contextlib import suppress

_OPEN_FILES = 8192
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def allow_many_sockets() -> None:
    """A kernel takes a dozen and a pupil one, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def correct_media_types() -> None:
    """Windows' registry may call a script text/plain, and then no browser will run it."""
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
