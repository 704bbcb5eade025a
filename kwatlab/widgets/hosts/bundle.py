"""Joins a widget's ES modules into one, because anywidget cannot load a module's neighbours.

Modules use `import { a, b } from "./x.js";` and `export function`, `const` or `class`; the entry
has the default export, which is dropped if another entry imports it. A stylesheet named like a
module goes wherever that module goes. Any other import or export is refused.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kwatlab.widgets.shared.board import style_scope

WIDGETS_FOLDER = Path(__file__).resolve().parents[1]

_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+)[ (])", re.MULTILINE)
_DEFAULT = re.compile(r"^export default (?!(?:async function|function|class)\b)", re.MULTILINE)
_ROOT = re.compile(r"\.kwatlab(?![\w-])")
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/$", re.MULTILINE | re.DOTALL)
# Comments, strings, templates and regular expressions.
_NOT_CODE = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|(["'])(?:\\.|[^\\\n])*?\1|`(?:\\.|[^\\`])*`"""
    r"|(?:(?<=[(\[!])|(?<=[=,:>] ))/(?:\\.|\[.*?\]|[^\\/\n])+/"
)
_KEYWORD = re.compile(
    r"(?<![\w$.])(?:import|export)(?![\w$:])|^(?:(?:const|let) [^=\n]+= )?await\b", re.MULTILINE
)
_FIXES = {
    "import": 'Write `import { a, b } from "./x.js";`, with no `as`, `*`, default, `import()` '
    "or `import.meta`.",
    "export": "Put `export` before a plain `function`, a `class` or a `const` of one name, "
    "or `export default` before an expression.",
    "await": "Move the `await` into a function.",
}


class BundleError(Exception):
    """A module that would not work once it was joined to the others."""

    def __init__(self, path: Path, before: str, fix: str) -> None:
        line = before.count("\n") + 1
        super().__init__(f"Cannot bundle {path}, line {line}. {fix}")


@dataclass(frozen=True)
class Bundle:
    """One ES module, and one stylesheet that reaches only that kind of board."""

    script: str
    style: str


@cache
def bundle(entry: str) -> Bundle:
    """A module under widgets/ with all that it imports, each in a scope of its own."""
    modules: dict[Path, str] = {}
    _collect(WIDGETS_FOLDER / entry, modules)
    *imported, main = modules.items()
    scripts = [_scoped(path, source) for path, source in imported] + [main[1]]
    sheets = [WIDGETS_FOLDER / "shared/theme.css", *(path.with_suffix(".css") for path in modules)]
    styles = [sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists()]
    # Styles reach the whole page. Unscoped, one widget's copy of the shared rules would override
    # another's own, in a notebook that shows both.
    style = _ROOT.sub(f".{style_scope(entry)}", "\n".join(styles))
    return Bundle("const modules = {};\n" + "\n".join(scripts), style)


def _collect(path: Path, modules: dict[Path, str], importers: tuple[Path, ...] = ()) -> None:
    def link(match: re.Match[str]) -> str:
        needed, before = (path.parent / match[2]).resolve(), source[: match.start()]
        if needed in (*importers, path):
            fix = f"Importing {match[2]} makes a cycle. Move what is shared to another module."
            raise BundleError(path, before, fix)
        if not (needed.is_file() and needed.is_relative_to(WIDGETS_FOLDER)):
            raise BundleError(path, before, f"No widget has a file {match[2]}. Correct the path.")
        if needed not in modules:
            _collect(needed, modules, (*importers, path))
        for name in re.findall(r"\w+", match[1]):
            if name not in _EXPORT.findall(modules[needed]):
                raise BundleError(path, before, f"{match[2]} has no export `{name}`. Export it.")
        return f"const {match[1]} = {_slot(needed)};"

    source = path.read_text(encoding="utf-8")
    _refuse_other_forms(path, source)
    modules[path] = _DOC_COMMENT.sub("", _IMPORT.sub(link, source))


def _refuse_other_forms(path: Path, source: str) -> None:
    code = _NOT_CODE.sub(lambda text: re.sub(".", " ", text[0]), source)
    for keyword in _KEYWORD.finditer(code):
        at = keyword.start()
        if imported := _IMPORT.match(source, at):
            joinable = "as" not in imported[1].split()
        elif _EXPORT.match(code, at):
            joinable = not code.startswith("export const", at) or _is_one_constant(code[at:])
        else:
            joinable = bool(_DEFAULT.match(code, at))
        if not joinable:
            raise BundleError(path, source[:at], _FIXES[keyword[0].split()[-1]])


def _is_one_constant(code: str) -> bool:
    """Whether the first statement ends before any comma outside brackets."""
    depth = 0
    for sign in code:
        depth += (sign in "([{") - (sign in ")]}")
        if depth == 0 and sign in ",;":
            return sign == ";"
    return True


def _scoped(path: Path, source: str) -> str:
    names = ", ".join(_EXPORT.findall(source))
    source = _DEFAULT.sub("void ", source)
    return f"{_slot(path)} = (() => {{\n{_EXPORT.sub('', source)}\nreturn {{ {names} }};\n}})();"


def _slot(path: Path) -> str:
    return f'modules["{path.relative_to(WIDGETS_FOLDER).as_posix()}"]'
