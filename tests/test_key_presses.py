"""Browser tests type as people do."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent
# Playwright's ways of setting text without key events, which pass even if every key is cancelled.
KEYLESS = {"fill", "insert_text"}


def test_no_test_sets_text_without_pressing_keys():
    uses = [
        f"{path.relative_to(TESTS)}:{node.lineno}"
        for path in TESTS.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in KEYLESS
    ]
    assert not uses, "Use type_into or slide_to, from tests/support/pages.py"
