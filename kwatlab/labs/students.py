"""Makes each lab's student version from its solution: `python -m kwatlab.labs.students FOLDER`."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from kwatlab.core.files import write_file

SUFFIX = "-solution"
_SOLVED = re.compile(r"# Solution, in place of: ([^\n]*)\n.*?# End of solution", re.DOTALL)


def student_path(solution: Path) -> Path:
    """Where a solution's student version goes."""
    return solution.with_stem(solution.stem.removesuffix(SUFFIX))


def student_version(solution: Path) -> dict[str, Any]:
    """The notebook with a gap for each solution, and no outputs."""
    notebook: dict[str, Any] = json.loads(solution.read_bytes())
    for cell in notebook["cells"]:
        source = _SOLVED.sub(r"\1", "".join(cell["source"]))
        if "solution" in cell["metadata"].get("tags", ()):
            source, cell["metadata"] = "*Your answer:*", {}
        cell["source"] = source.splitlines(keepends=True)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


if __name__ == "__main__":
    for path in Path(sys.argv[1]).glob(f"*{SUFFIX}.ipynb"):
        text = json.dumps(student_version(path), indent=1, ensure_ascii=False)
        write_file(student_path(path), text + "\n")
