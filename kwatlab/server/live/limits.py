"""How much one visitor may ask."""

import time

LARGEST_MESSAGE = 16_000
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 100
WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE = 0.1, 10
TABS = 4


class Allowance:
    """So many goes at once, which come back at a steady rate."""

    def __init__(self, per_second: float, at_once: int) -> None:
        self._gap = 1 / per_second
        self._head_start = (at_once - 1) * self._gap
        self._paid_until = 0.0

    @property
    def wait(self) -> float:
        """The seconds until there is a go to spend."""
        return max(0, self._paid_until - self._head_start - time.monotonic())

    def spend(self) -> float:
        """Use a go, and return the seconds to wait for it."""
        wait = self.wait
        self._paid_until = max(self._paid_until, time.monotonic()) + self._gap
        return wait
