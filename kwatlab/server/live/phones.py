"""Letting the teacher's phone open the private view, with no secret on the projector."""

from kwatlab.classroom.door_codes import new_door_code

_MOST_WAITING = 1000


class Phones:
    """Any browser that asks is shown a number. The teacher types their own phone's on the laptop.

    A number lets in only the browser that was given it, so the class may watch it being typed.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, str] = {}
        self.admitted: set[str] = set()
        """Their tokens, which are forgotten when the server stops."""

    def number_for(self, token: str) -> str:
        """The number that this browser is to show."""
        while token not in self._waiting:
            if (number := new_door_code()) not in self._numbers:
                self._waiting[token] = number
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]
        return self._waiting[token]

    @property
    def _numbers(self) -> dict[str, str]:
        return {number: token for token, number in self._waiting.items()}

    def admit(self, number: str) -> bool:
        """Let in the browser that shows that number, and say whether there is one."""
        if token := self._numbers.get(number):
            del self._waiting[token]
            self.admitted.add(token)
        return bool(token)
