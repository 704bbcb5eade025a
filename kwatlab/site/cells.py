"""Running a notebook's cell with no Jupyter kernel."""

import ast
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
