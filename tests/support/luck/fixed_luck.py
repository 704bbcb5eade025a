"""Where kwatlab asks the system for fresh luck, tests give it the same luck on every run.

A number in the variable LUCK picks another run of luck. Keys, cookies and ids stay truly random,
and so does all that other packages draw. Fresh installs import this, so it has no dependency.
"""

import os
import random
import secrets
import sys
from collections import Counter

# The one module whose token is a seed for dice.
_DEALS_FROM_A_TOKEN = "kwatlab.widgets.hall.challenge"
_seed = random.Random.seed
_draws = Counter()
_stage = ""


def restart(stage):
    """Begin again, so that a test's luck does not depend on the tests before it."""
    global _stage
    _stage = stage
    _draws.clear()


def _next_seed(within="kwatlab."):
    """The seed for this draw, or None if it is not kwatlab that asks."""
    frame = sys._getframe()
    while frame.f_globals.get("__name__") in (__name__, "random"):
        frame = frame.f_back
    module = str(frame.f_globals.get("__name__"))
    if not module.startswith(within):
        return None
    # Each function has its own count, so that a nickname, say, does not shift the dice.
    asker = f"{module}.{frame.f_code.co_name}"
    _draws[asker] += 1
    return f"{os.environ.get('LUCK', '0')} {_stage} {asker} {_draws[asker]}"


def _fixed(fresh, draw, within="kwatlab."):
    def fixed(*arguments, **options):
        if (seed := _next_seed(within)) is None:
            return fresh(*arguments, **options)
        return draw(random.Random(seed), *arguments, **options)

    return fixed


def install():
    """Fix `Random()`, and the functions of `secrets` that pick names, codes and who starts."""
    if random.Random.seed is not _seed:
        return

    def seed(self, a=None, version=2):
        _seed(self, _next_seed() if a is None else a, version)

    random.Random.seed = seed
    secrets.choice = _fixed(secrets.choice, random.Random.choice)
    secrets.randbelow = _fixed(secrets.randbelow, random.Random.randrange)
    secrets.token_hex = _fixed(
        secrets.token_hex, lambda rng, size: rng.randbytes(size).hex(), within=_DEALS_FROM_A_TOKEN
    )
