"""Finds keys that a board's Python and its views spell differently. `make lint` runs this.

It compares names in the source, so it needs no real scene and reaches every branch. A misspelling
leaves a name that only one side knows, at whatever depth of a scene, a kit or a reply.
"""

import ast
import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2] / "kwatlab"
UNREAD = "# No view reads this"

_FROM_ANYWIDGET = {"el", "model"}
# The dictionaries of these functions go into links, storage and traits, and only Python reads them.
_NOT_FOR_VIEWS = {"_values", "_link_settings", "write_link", "_work", "_place"}


@dataclass
class Module:
    """A file of either language. `shared` gives the line of each name that the other must know."""

    shared: dict[str, int] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    imports: set[Path] = field(default_factory=set)
    entries: list[str] = field(default_factory=list)


def mismatches(package=PACKAGE):
    """A line for each key that is read and never written, or written and never read."""
    widgets = package / "widgets"
    python = {path: _read_python(path, package) for path in package.rglob("*.py")}
    views, built_in = _read_views(widgets.rglob("*.js"))
    modules = python | views
    boards = [
        _with_imports([widgets / entry, *_beside_and_importing(path, python)], modules)
        for path, module in python.items()
        for entry in module.entries
    ]
    hosts = {p for p in modules if {widgets / "hosts", package / "server"} & set(p.parents)}

    found = []
    for path in sorted(set().union(*boards) - hosts):
        # A shared module may serve some of its boards with a key that the others lack.
        peers = hosts.union(*(board for board in boards if path in board))
        if path in views:
            known = built_in.union(_FROM_ANYWIDGET, *(modules[peer].names for peer in peers))
            fault = "is read here, but its board's Python never writes it. Spell both alike."
        elif widgets in path.parents:
            known = {n for p in peers & views.keys() for n in (*views[p].shared, *views[p].names)}
            fault = (
                "is written here, but its board's views never read it. Spell both alike, "
                f"delete it, or end the line with `{UNREAD}.`"
            )
        else:
            continue
        found += [
            f"{path.relative_to(package.parent).as_posix()}:{line}: `{key}` {fault}"
            for key, line in modules[path].shared.items()
            if key not in known
        ]
    return found


def _beside_and_importing(path, python):
    """Where a board's subclasses are, and whatever else in its folder builds on it."""
    found, beside = [path], [p for p in python if p.parent == path.parent]
    for one in found:
        found += [p for p in beside if one in python[p].imports and p not in found]
    return found


def _with_imports(paths, modules):
    for path in paths:
        paths += (modules[path].imports & modules.keys()) - set(paths)
    return set(paths)


def _read_views(paths):
    command = ["node", Path(__file__).with_name("view-names.mjs"), *paths]
    listed = json.loads(subprocess.check_output(command))
    views = {}
    for name, view in listed["views"].items():
        imports = {(Path(name).parent / other).resolve() for other in view["imports"]}
        views[Path(name)] = Module(view["reads"], set(view["own"]), imports)
    return views, set(listed["builtIn"])


def _read_python(path, package):
    source = path.read_text(encoding="utf-8")
    module, lines = Module(entries=re.findall(r'\b_entry = "(.+)"', source)), source.splitlines()
    for node in ast.walk(ast.parse(source)):
        module.names.update(key for key, _ in _keys(node))
        if isinstance(node, ast.ClassDef):
            module.names.update(_members(node))
        elif isinstance(node, ast.ImportFrom):
            base = package.parent.joinpath(*(node.module or "").split("."))
            places = [base, *(base / alias.name for alias in node.names)]
            module.imports.update(place.with_suffix(".py") for place in places)
        elif isinstance(node, ast.FunctionDef) and node.name not in _NOT_FOR_VIEWS:
            sent = _sent_keys(node) if package / "widgets" in path.parents else ()
            module.shared |= {key: line for key, line in sent if UNREAD not in lines[line - 1]}
    return module


def _keys(node):
    """The keys that this node puts into a dictionary, each with its line."""
    match node:
        case ast.Dict(keys=keys):
            texts = (key for key in keys if isinstance(key, ast.Constant))
            return [(key.value, key.lineno) for key in texts if isinstance(key.value, str)]
        case ast.Subscript(slice=ast.Constant(value=str(key)), ctx=ast.Store()):
            return [(key, node.lineno)]
        case ast.Call(func=ast.Name(id="dict") | ast.Attribute(attr="update")):
            return [(keyword.arg, keyword.lineno) for keyword in node.keywords if keyword.arg]
    return []


def _members(kind):
    """A record's fields and an enumeration's values, either of which may become keys."""
    for statement in kind.body:
        match statement:
            case ast.AnnAssign(target=ast.Name(id=name)):
                yield name
            case ast.Assign(value=ast.Constant(value=str(name))):
                yield name


def _sent_keys(function):
    """A function's keys, but for those of a table that it only looks things up in."""
    nodes = list(ast.walk(function))
    looked_into = {node.value for node in nodes if isinstance(node, ast.Subscript | ast.Attribute)}
    loads = (node for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Load)
    passed_on = {node.id for node in loads if node not in looked_into}
    tables = set(looked_into)
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if name not in passed_on:
                    tables.add(node.value)
    dictionaries = (node for node in nodes if not (isinstance(node, ast.Dict) and node in tables))
    return [key for node in dictionaries for key in _keys(node)]


if __name__ == "__main__":
    sys.exit("\n".join(mismatches()) or None)
