"""kwatlab check"""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from kwatlab.cli.options import Json
from kwatlab.core.errors import BadFile


def check(
    notebooks: Annotated[list[Path], Argument(help="Lab notebooks. Their code is run.")],
    as_json: Json = False,
) -> None:
    """Run lab notebooks afresh, and say which tasks are right."""
    from kwatlab.labs.marking import mark

    # Ctrl+C abandons the cell that is running, and asyncio would report it with a traceback.
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)
    marks, all_right = {}, True
    for path in notebooks:
        try:
            verdicts = mark(path)
        except BadFile as error:
            # One wrong file must not stop the marking of a class.
            print(f"kwatlab: {error}", file=sys.stderr)
            all_right = False
            continue
        marks[str(path)] = {verdict.task: verdict.right for verdict in verdicts}
        all_right &= all(verdicts)
        if not as_json:
            print(f"{path}: {sum(map(bool, verdicts))} of {len(verdicts)} right")
            print(*verdicts, sep="\n", end="\n\n")
    if as_json:
        print(json.dumps(marks))
    raise Exit(0 if all_right else 1)
