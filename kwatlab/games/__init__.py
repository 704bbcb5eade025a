"""The games' rules. Uses the standard library alone."""
