"""Putting a build into the user's folder, without touching any file that is not ours."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from kwatlab.core.errors import BadFile
from kwatlab.core.files import write_file
from kwatlab.core.formats import Format

LISTING = "kwatlab-site.json"
_FORMAT = Format("kwatlab-site", 1, "list of the site's files", 4_000_000)


def files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def require_writable(target: Path) -> None:
    """Try the nearest folder that exists, so that nobody waits for a build that cannot be kept."""
    try:
        nearest = next(path for path in (target, *target.absolute().parents) if path.exists())
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise _unwritable(target, error) from error


def require_room(target: Path, names: Iterable[str]) -> None:
    """Refuse if writing any of these would replace something that no earlier build wrote."""
    if target.exists() and not target.is_dir():
        raise BadFile(f"{target} is a file. Name a folder for the site.")
    ours = _listed(target)
    for name in names:
        path = target / name
        steps = [target / step for step in Path(name).parents[:-1]]
        blocked = [step for step in steps if step.is_symlink() or step.is_file()]
        if path.is_symlink() or path.is_dir() or (path.exists() and name not in ours):
            blocked.append(path)
        if blocked:
            raise BadFile(
                f"{blocked[0]} is in the site's way, and kwatlab did not write it. "
                "Move it, or name another folder. Nothing was changed."
            )


def publish(built: Path, target: Path) -> None:
    """Copy a build in, and remove what only an earlier build had."""
    names = files_in(built)
    require_room(target, names)
    earlier = _listed(target)
    try:
        target.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a copy which is cut short can be run again.
        _list(target, {*earlier, *names})
        for name in names:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            write_file(target / name, (built / name).read_bytes())
        for name in earlier.difference(names):
            _remove(target, name)
        _list(target, names)
    except OSError as error:
        raise _unwritable(target, error) from error


def _unwritable(target: Path, error: OSError) -> BadFile:
    return BadFile(
        f"Could not write the site into {target}: {error.strerror}. "
        "Name a folder that you can write to, on a disk with room."
    )


def _listed(target: Path) -> set[str]:
    path = target / LISTING
    if not path.is_file():
        return set()
    try:
        names = _FORMAT.read(path.read_bytes()).get("files")
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise _FORMAT.damaged("it lists no files.")
    except (OSError, BadFile) as error:
        raise BadFile(f"{path}: {error} Or build into an empty folder.") from None
    return set(names)


def _list(target: Path, names: Iterable[str]) -> None:
    write_file(target / LISTING, json.dumps(_FORMAT.stamp(files=sorted(names)), indent=0))


def _remove(target: Path, name: str) -> None:
    root = target.resolve()
    path = root / name
    # The list may have been edited, or a folder swapped for a link.
    if path.resolve() != path or not path.is_relative_to(root) or not path.is_file():
        return
    path.unlink()
    with suppress(OSError):
        for folder in path.relative_to(root).parents[:-1]:
            (root / folder).rmdir()
