"""Python imports this at start-up, in each server, kernel and command that a test starts."""

import sys

import fixed_luck

fixed_luck.install()

# jsonschema does without this checker of IRIs, whose import is most of a Jupyter server's start.
sys.modules["rfc3987_syntax"] = None
