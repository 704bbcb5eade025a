"""The value of a short piece of working, such as 1 - (5/6)^3, in exact fractions."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction

_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_MOST_POWER = 20
_MOST_BASE = 10**12


def evaluate(working: str) -> Fraction | None:
    """What it comes to, or None unless it is numbers joined by + - * / ^ and brackets."""
    if not re.fullmatch(r"[0-9.+\-*/^() ]+", working):
        return None
    source = working.strip().replace("^", "**")
    try:
        return _value(ast.parse(source, mode="eval").body, source)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _value(node: ast.expr, source: str) -> Fraction:
    match node:
        case ast.Constant():
            return Fraction(source[node.col_offset : node.end_col_offset])
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, source)
        case ast.BinOp(left, ast.Pow(), ast.Constant(int(power))) if power <= _MOST_POWER:
            base = _value(left, source)
            if max(abs(base.numerator), base.denominator) <= _MOST_BASE:
                return base**power
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, source), _value(right, source))
    raise ValueError(source)
