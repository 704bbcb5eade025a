"""Keeping out JavaScript and CSS that the oldest supported browsers lack."""

import os
import subprocess

import pytest

from tests.support.dashboards import REPOSITORY

TOO_NEW = {
    "ampersand.css": "a { &:hover { color: red } }",
    "bare-nesting.css": "p { color: red; a { color: blue } }",
    "nested-media.css": "p { @media print { color: red } }",
    "function.css": "p { color: light-dark(red, blue) }",
    "property.css": "p { text-wrap: balance }",
    "selector.css": "p:popover-open { color: red }",
    "unprefixed.css": "p { user-select: none }",
    "global.js": "Iterator.from([]);",
    "method.js": "new Set().union(new Set());",
    "static.js": "Promise.withResolvers();",
    "syntax.js": "/a/v;",
    "inline.html": "<script>{{ name }}; URL.canParse('a')</script>",
    "old-browser.html": "<script>const notES5 = 1;</script>",
}
OLD_ENOUGH = {
    "plain.css": "@media print { p:has(a) { -webkit-user-select: none; user-select: none } }",
    "plain.js": "export const last = [1].at(-1) ?? structuredClone({});",
}


def check(folder):
    if not (REPOSITORY / "node_modules/acorn").exists() and not os.environ.get("CI"):
        pytest.skip("`make lint` installs what this needs")
    command = ["node", REPOSITORY / ".ci/oldest-browsers.mjs", "."]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)


def test_kwatlab_uses_nothing_that_is_too_new():
    result = check(REPOSITORY / "kwatlab")
    assert result.returncode == 0, result.stderr


def test_the_check_names_each_file_that_is_too_new(tmp_path):
    for name, source in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(source)
    result = check(tmp_path)
    assert result.returncode == 1
    assert {line.partition(":")[0] for line in result.stderr.splitlines()} == set(TOO_NEW)
