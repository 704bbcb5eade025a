"""Versioned JSON files. Every stored format opens through here, and so fails in the same words."""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Any

from kwatlab.core.errors import BadFile, BadSetting


@dataclass(frozen=True)
class Format:
    """A kind of file: its tag, its newest version, what users call it, and its size limit."""

    tag: str
    version: int
    noun: str
    most_bytes: int

    def stamp(self, **content: Any) -> dict[str, Any]:
        """The content under this format's tag and version."""
        return {"format": self.tag, "version": self.version, **content}

    def read(self, data: str | bytes) -> dict[str, Any]:
        """A file's content, if it is of this format and no newer than we can read."""
        if not isinstance(data, str | bytes | bytearray):
            raise BadFile(f"Give the text of a {self.noun}, as path.read_text() returns it.")
        if len(data) > self.most_bytes:
            raise BadFile(
                f"This file is too large for a {self.noun}: the limit is "
                f"{self.most_bytes // 10**6} MB. Check that it is the right file."
            )
        text = _decoded(data)
        try:
            content = json.loads(text)
        except (ValueError, RecursionError):
            if self.tag in text:
                raise self.damaged("it is cut short, or was changed by hand.") from None
            content = None
        if not isinstance(content, dict) or content.get("format") != self.tag:
            raise BadFile(f"This is not a {self.noun}. Choose a file that kwatlab saved as one.")
        version = content.get("version")
        if type(version) is not int or version < 1:
            raise self.damaged("its version number is missing or wrong.")
        if version > self.version:
            raise BadFile(
                f"This {self.noun} comes from a newer kwatlab (format {version}; this one reads "
                f"up to {self.version}). Update kwatlab to open it."
            )
        return content

    def pack(self, **content: Any) -> str:
        """The content for a link. It is compressed, which keeps it from a glance and no more."""
        text = json.dumps(self.stamp(**content), separators=(",", ":"))
        return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")

    def unpack(self, code: str) -> dict[str, Any]:
        """The content that `pack` put in a link."""
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), self.most_bytes)
        except (ValueError, zlib.error):
            text = b""
        if not unpacker.eof:
            raise BadSetting(f"The {self.noun} is cut short or garbled. Copy the whole link again.")
        return self.read(text)

    def damaged(self, cause: str) -> BadFile:
        """The error for a file of this format that cannot be used."""
        return BadFile(f"This {self.noun} is damaged: {cause} Try another copy of the file.")


def _decoded(data: str | bytes) -> str:
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        # Guessing the code page would silently change people's names.
        raise BadFile(
            "This file is not whole UTF-8 text. Choose a file that kwatlab saved; "
            "if you edited it, save it again as UTF-8."
        ) from None
