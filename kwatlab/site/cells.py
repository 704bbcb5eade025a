"""Running a notebook's cell with no Jupyter kernel."""

import ast
from typing import Any


def run_cell(source: str, names: dict[str, Any]) -> object:
    """Run the code, and return what Jupyter would show: the value of its last line, or None."""
    module = ast.parse(source, "<cell>")
    last = module.body[-1] if module.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(module, "<cell>", "exec"), names)
        return None
    module.body.pop()
    exec(compile(module, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
