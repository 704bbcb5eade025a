"""How much one visitor may ask, and how many there may be."""

import sys
import time

LARGEST_MESSAGE = 16_000
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 100
WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE = 0.1, 10
SHARED_WRONG_CODES_A_SECOND, SHARED_WRONG_CODES_AT_ONCE = 1, 300
"""For an address that a whole class may share."""
TABS = 4

SOCKETS_FOR_VISITORS = 50
"""Kept free of pupils' websockets, for the teacher, for page loads and for saying no."""

_SELECT_LIMIT = 512
_OWN_DESCRIPTORS = 16


def most_sockets() -> int:
    """How many connections may be open. On Windows, one too many for select() ends the program."""
    if sys.platform == "win32":
        return _SELECT_LIMIT - _OWN_DESCRIPTORS
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return (sys.maxsize if files == resource.RLIM_INFINITY else files) - 2 * _OWN_DESCRIPTORS


class RateLimiter:
    """A token bucket: so many goes at once, which come back at a steady rate."""

    def __init__(self, per_second: float, at_once: int) -> None:
        self._gap = 1 / per_second
        self._head_start = (at_once - 1) * self._gap
        self._paid_until = 0.0

    @property
    def wait(self) -> float:
        """The seconds until there is a go to spend."""
        return max(0, self._paid_until - self._head_start - time.monotonic())

    @property
    def is_full(self) -> bool:
        """Whether all its goes have come back."""
        return self._paid_until <= time.monotonic()

    def spend(self) -> float:
        """Use a go, and return the seconds to wait for it."""
        wait = self.wait
        self._paid_until = max(self._paid_until, time.monotonic()) + self._gap
        return wait


class WrongCodes:
    """Slows down whoever guesses at the class's code.

    Where pupils may share an address, each browser has the usual allowance and the address a far
    larger one, so that one pupil's mistakes stop nobody else.
    """

    def __init__(self, *, shared_addresses: bool) -> None:
        self._shared = shared_addresses
        self._limiters: dict[str, RateLimiter] = {}

    def wait(self, address: str, browser: str) -> float:
        """The seconds until this visitor may try a code."""
        known = (self._limiters.get(key) for key in self._rates(address, browser))
        return max((limiter.wait for limiter in known if limiter), default=0)

    def count(self, address: str, browser: str) -> None:
        """Note a wrong code."""
        self._limiters = {key: one for key, one in self._limiters.items() if not one.is_full}
        for key, rate in self._rates(address, browser).items():
            self._limiters.setdefault(key, RateLimiter(*rate)).spend()

    def _rates(self, address: str, browser: str) -> dict[str, tuple[float, int]]:
        usual = WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE
        if not self._shared:
            return {address: usual}
        return {address: (SHARED_WRONG_CODES_A_SECOND, SHARED_WRONG_CODES_AT_ONCE), browser: usual}
