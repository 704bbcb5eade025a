"""The short numbers that people type to be let in: to a class, a table or the private view."""

import secrets

CODE_LENGTH = 6


def new_door_code() -> str:
    """Random digits, which may start with a 0."""
    return f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"
