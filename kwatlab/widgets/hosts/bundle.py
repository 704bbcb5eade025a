"""Joins a widget's ES modules into one, because anywidget cannot load a module's neighbours.

Modules use `import { a, b } from "./x.js";` and `export function`, `const` or `class`; the entry
has the default export, which is dropped if another entry imports it. A stylesheet named like a
module goes wherever that module goes.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kwatlab.widgets.shared.board import style_scope

STATIC = Path(__file__).resolve().parents[1]

_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)
_ROOT = re.compile(r"\.kwatlab(?![\w-])")
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Bundle:
    """One ES module, and one stylesheet that reaches only that kind of board."""

    script: str
    style: str


@cache
def bundle(entry: str) -> Bundle:
    """A module under static/ with all that it imports, each in a scope of its own."""
    modules: dict[Path, str] = {}
    _collect(STATIC / entry, modules)
    *imported, main = modules.items()
    scripts = [_scoped(path, source) for path, source in imported] + [main[1]]
    sheets = [STATIC / "shared/theme.css", *(path.with_suffix(".css") for path in modules)]
    styles = [sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists()]
    # Styles reach the whole page. Unscoped, one widget's copy of the shared rules would override
    # another's own, in a notebook that shows both.
    style = _ROOT.sub(f".{style_scope(entry)}", "\n".join(styles))
    return Bundle("const modules = {};\n" + "\n".join(scripts), style)


def _collect(path: Path, modules: dict[Path, str]) -> None:
    def link(match: re.Match[str]) -> str:
        needed = (path.parent / match[2]).resolve()
        if needed not in modules:
            _collect(needed, modules)
        return f"const {match[1]} = {_slot(needed)};"

    source = _IMPORT.sub(link, _DOC_COMMENT.sub("", path.read_text(encoding="utf-8")))
    modules[path] = source


def _scoped(path: Path, source: str) -> str:
    names = ", ".join(_EXPORT.findall(source))
    source = source.replace("\nexport default ", "\nvoid ")
    return f"{_slot(path)} = (() => {{\n{_EXPORT.sub('', source)}\nreturn {{ {names} }};\n}})();"


def _slot(path: Path) -> str:
    return f'modules["{path.relative_to(STATIC).as_posix()}"]'
