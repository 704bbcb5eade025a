"""The folder of notebooks: where ours is, which dashboards it holds, and copying it out."""

import json
from dataclasses import dataclass
from pathlib import Path

from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.core.files import write_file

HOME = "dashboards/home.ipynb"
LESSONS = "lessons"


@dataclass(frozen=True)
class Dashboard:
    """A notebook, and what its metadata says for its card on the home page."""

    path: Path
    title: str
    blurb: str = ""
    action: str = "Open"
    pictures: tuple[str, ...] = ()
    order: float = float("inf")
    group: str = ""
    level: str = ""
    minutes: int = 0
    listed: bool = True
    """Whether it has a card. One with none is opened by links alone."""
    minor: bool = False
    """Whether it is rarely wanted, and so has a plain link in place of its card."""


def bundled_notebooks() -> Path:
    """Our own notebooks: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return (package if (package / "notebooks" / HOME).is_file() else package.parent) / "notebooks"


def require_home(notebooks: Path) -> None:
    if not (notebooks / HOME).is_file():
        raise BadSetting(
            f"There is no {HOME} in {notebooks}. Name a folder made by `kwatlab copy FOLDER`."
        )


def dashboard_paths(folder: Path) -> list[Path]:
    """The notebooks in a folder of dashboards or lessons, the home page among them."""
    return sorted(path for path in folder.glob("[!.]*.ipynb") if path.is_file())


def served_paths(notebooks: Path) -> list[Path]:
    """Every notebook that may be run as a page: the dashboards and the lessons."""
    return [*dashboard_paths((notebooks / HOME).parent), *dashboard_paths(notebooks / LESSONS)]


def read_dashboards(folder: Path) -> list[Dashboard]:
    """The dashboards that the home page links to, in its order."""
    paths = (path for path in dashboard_paths(folder) if path.name != Path(HOME).name)
    listed = (dashboard for dashboard in map(_read_dashboard, paths) if dashboard.listed)
    return sorted(listed, key=lambda dashboard: dashboard.order)


def _read_dashboard(path: Path) -> Dashboard:
    try:
        metadata = json.loads(path.read_bytes())["metadata"]
        card = metadata.get("kwatlab", {})
        return Dashboard(
            path,
            title=str(metadata.get("title", path.stem)),
            blurb=str(card.get("blurb", Dashboard.blurb)),
            action=str(card.get("action", Dashboard.action)),
            pictures=tuple(map(str, card.get("pictures", ()))),
            order=float(card.get("order", Dashboard.order)),
            group=str(card.get("group", Dashboard.group)),
            level=str(card.get("level", Dashboard.level)),
            minutes=int(card.get("minutes", Dashboard.minutes)),
            listed=bool(card.get("listed", Dashboard.listed)),
            minor=bool(card.get("minor", Dashboard.minor)),
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        # One spoilt notebook gets a plain card; it must not take the home page down.
        return Dashboard(path, title=path.stem)


def copy_notebooks(target: Path) -> tuple[list[Path], list[Path]]:
    """Copy our notebooks into `target`. Returns the files made, and those there already."""
    source = bundled_notebooks()
    made, kept = [], []
    for original in sorted(source.rglob("*")):
        relative = original.relative_to(source)
        if original.is_dir() or any(part.startswith((".", "__")) for part in relative.parts):
            continue
        copy = target / relative
        try:
            if copy.exists() or copy.is_symlink():
                kept.append(copy)
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_file(copy, original.read_bytes())
        except OSError as error:
            raise BadFile(
                f"Could not write {copy}: {error.strerror}. Name a folder that you can write to."
            ) from error
        made.append(copy)
    return made, kept
