"""The bundler joins every board's modules, and refuses what it would break."""

import re

import pytest

from kwatlab.widgets.hosts import bundle as bundling
from kwatlab.widgets.hosts.bundle import WIDGETS_FOLDER, BundleError, bundle

ENTRIES = sorted(
    entry
    for module in WIDGETS_FOLDER.rglob("*.py")
    for entry in re.findall(r'_entry = "(.+)"', module.read_text(encoding="utf-8"))
)


@pytest.fixture
def join(tmp_path, monkeypatch):
    """Bundles main.js, which has these lines after a comment of three, beside x.js."""
    monkeypatch.setattr(bundling, "WIDGETS_FOLDER", tmp_path)

    def script(main, x="export const x = 1;"):
        (tmp_path / "main.js").write_text(f"/**\n * A comment.\n */\n{main}\n")
        (tmp_path / "x.js").write_text(f"{x}\n")
        return bundle.__wrapped__("main.js").script

    return script


@pytest.mark.parametrize("entry", ENTRIES)
def test_every_entry_bundles(entry):
    script = bundle(entry).script
    assert not re.search(r"^import ", script, re.MULTILINE)
    # A class's pages have no host to hand a widget to, and so start themselves.
    starts = r"^(?:export default |overSocket\(|teacherPage\()"
    assert len(re.findall(starts, script, re.MULTILINE)) == 1


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ('import { x as y } from "./x.js";', "no `as`"),
        ('import {x as y} from "./x.js";', "no `as`"),
        ('import {\n  x as y,\n} from "./x.js";', "no `as`"),
        ('import x from "./x.js";', "default"),
        ('import y, { x } from "./x.js";', "default"),
        ('import * as all from "./x.js";', "`*`"),
        ('import "./x.js";', "Write `import {"),
        ("import { x } from './x.js'", "Write `import {"),
        ('import { x } from "library";', "Write `import {"),
        ('const load = () => import("./x.js");', "`import()`"),
        ("const here = import.meta.url;", "`import.meta`"),
        ('import { x, y } from "./x.js";', "./x.js has no export `y`"),
        ('import { x } from "./y.js";', "Correct the path"),
        ('import { x } from "./main.js";', "cycle"),
        ("export let a = 1;", "`const` of one name"),
        ("export var a = 1;", "`const` of one name"),
        ("export const a=1, b=2;", "`const` of one name"),
        ("export const a = [1, 2],\n  b = 2;", "`const` of one name"),
        ("export const { a, b } = Math;", "`const` of one name"),
        ("export const [a, b] = [1, 2];", "`const` of one name"),
        ("export function* a() {}", "plain `function`"),
        ("const a = 1; export { a };", "Put `export` before"),
        ('export { x } from "./x.js";', "Put `export` before"),
        ('export * from "./x.js";', "Put `export` before"),
        ("export default function a() {}", "before an expression"),
        ("const a = await fetch(b);", "into a function"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_fix(join, line, fix):
    with pytest.raises(BundleError, match=rf"main\.js, line 4\. .*{re.escape(fix)}"):
        join(line)


def test_a_cycle_is_refused_where_it_closes(join):
    with pytest.raises(BundleError, match=r"x\.js, line 1\. Importing \./main\.js makes a cycle"):
        join('import { x } from "./x.js";', x='import { a } from "./main.js";')


@pytest.mark.parametrize(
    "line",
    [
        'export const x = { a: [1, 2], b: f(3, 4), c: "import(5), 6" };',
        'export const x = "a, b";',
        "export const x = `${a}, export ${b}`;",
        'export const x = /a,["/]/; // export { x }, or import("x")',
        'export const x = (/** @type {import("./y.js").Y} */ y) => y.import;',
        "export const x = { export: exported };",
        "export async function x(a, b) {\n  await a;\n}",
        "export class x {}",
    ],
)
def test_what_only_looks_like_another_form_is_joined(join, line):
    script = join('import { x } from "./x.js";', x=line)
    assert f"{line.removeprefix('export ')}\n\nreturn {{ x }};" in script
