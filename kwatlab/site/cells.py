"""Running a notebook's cell with no Jupyter kernel."""

import ast
from collections.abc import Iterable
from typing import Any


def run_cell(source: str, names: dict[str, Any]) -> object:
    """Run the code, and return what Jupyter would show: the value of its last line, or None."""
    module = ast.parse(source, "<cell>")
    shown: ast.expr | None = None
    if module.body and isinstance(last := module.body[-1], ast.Expr):
        shown = last.value
        module.body.pop()
    exec(compile(module, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(shown), "<cell>", "eval"), names) if shown else None


def imported_by(sources: Iterable[str]) -> set[str]:
    """The top-level modules that some cells import."""
    modules = []
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}
