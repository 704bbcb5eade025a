// For the build: unpacks wheels into the working folder, with bytecode in place of their Python.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import compileall, py_compile, shutil

undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/wheels", quiet=1, legacy=True, invalidation_mode=undated)
shutil.copytree(
    "/wheels", "/out", ignore=shutil.ignore_patterns("*.py", "RECORD"), dirs_exist_ok=True
)
`;

const [runtime, ...wheels] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const name of wheels) {
  const wheel = new Uint8Array(readFileSync(join(runtime, name)));
  pyodide.unpackArchive(wheel, "zip", { extractDir: "/wheels" });
}
pyodide.mountNodeFS("/out", process.cwd());
pyodide.runPython(COMPILE);
