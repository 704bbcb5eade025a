"""The networks that value a sheet, and their files."""

import io
import shutil
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from kwatlab.coach.player.layout import FIRST_LAYER, INPUTS, POINTS, SECOND_LAYER
from kwatlab.core.errors import BadFile
from kwatlab.core.files import write_file

FOLDER = Path(__file__).with_name("weights")
_VERSION = 1
_MOST_BYTES = 10**6


class Network(NamedTuple):
    """A perceptron with two hidden ReLU layers. The first sums one row for each input."""

    first: np.ndarray
    second: np.ndarray
    bias: np.ndarray
    last: np.ndarray

    def remainders(self, sums: np.ndarray) -> np.ndarray:
        """The points still to come, for each row of first-layer sums."""
        second = np.maximum(np.maximum(sums, 0) @ self.second.T + self.bias, 0)
        points: np.ndarray = POINTS * (second @ self.last)
        return points


_SHAPES = ((INPUTS, FIRST_LAYER), (SECOND_LAYER, FIRST_LAYER), (SECOND_LAYER,), (SECOND_LAYER,))


@cache
def shipped(name: str) -> Network:
    """One of the networks in `plans`, read when first needed."""
    try:
        return read_network(FOLDER / f"{name}.npz")
    except BadFile as error:
        raise BadFile(
            f"The coach and the bot “best” cannot play: {error} Install kwatlab again to mend it. "
            "Until then, play without the coach, against the bots “simple” and “random”."
        ) from None


def read_network(path: Path) -> Network:
    """The network in a file, which is never trusted to hold anything but numbers."""
    arrays = read_arrays(path, _MOST_BYTES)
    if not np.array_equal(arrays.get("version", ()), _VERSION):
        raise BadFile(f"the file {path.name} is for another version of kwatlab.")
    layers = [arrays.get(name, np.empty(0)) for name in Network._fields]
    for layer, shape in zip(layers, _SHAPES, strict=True):
        if layer.shape != shape or layer.dtype != np.float16 or not np.isfinite(layer).all():
            raise BadFile(f"the file {path.name} is damaged.")
    return Network(*(layer.astype(np.float32) for layer in layers))


def write_network(network: Network, path: Path) -> None:
    """Stores a network at half precision."""
    halves = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
    write_arrays({"version": np.array(_VERSION), **halves}, path)


def read_arrays(path: Path, most_bytes: int) -> dict[str, np.ndarray]:
    """The arrays in an .npz file. Its checksums catch damage, and pickles are refused."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) <= most_bytes:
                return {Path(name).stem: _read_array(archive, name) for name in archive.namelist()}
    except FileNotFoundError:
        raise BadFile(f"the file {path.name} is missing.") from None
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise BadFile(f"the file {path.name} is damaged.") from None
    raise BadFile(f"the file {path.name} is too large.")


def _read_array(archive: zipfile.ZipFile, name: str) -> np.ndarray:
    # In small pieces, since a process keeps the memory that large ones pass through.
    data = io.BytesIO()
    with archive.open(name) as member:
        shutil.copyfileobj(member, data, io.DEFAULT_BUFFER_SIZE)
    data.seek(0)
    return np.lib.format.read_array(data)


def write_arrays(arrays: Mapping[str, np.ndarray], path: Path) -> None:
    """Replaces a file in one step, so that an interruption leaves the old one whole."""
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **cast(dict[str, Any], arrays))
    write_file(path, buffer.getvalue())
