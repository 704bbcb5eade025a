"""Who is at the table."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import fold, quote

LONGEST_TEXT = 40
BY_LOT = "by lot"
"""The custom under which chance decides who starts."""


@dataclass(frozen=True)
class Lineup:
    """Each seat's name and bot (None for a person), and the custom by which seat 0 starts."""

    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    custom: str = ""

    @classmethod
    def of(
        cls,
        players: int,
        names: Sequence[str] | None = None,
        bots: Sequence[str | None] | None = None,
        custom: str = "",
    ) -> Lineup:
        """A checked line-up. A seat without a name is called Player 1, Player 2 and so on.

        Saves, links and programs may repeat a name. A form asks for `require_distinct` too.
        """
        names = [""] * players if names is None else names
        bots = [None] * players if bots is None else bots
        for what, values in (("names", names), ("bots", bots)):
            if not isinstance(values, list | tuple) or len(values) != players:
                raise BadSetting(
                    f"Give a list of {players} {what}, one for each seat, not {quote(values)}."
                )
        return cls(
            _filled_in([_line("A name", name) for name in names]),
            tuple(None if bot is None else _line("A bot's name", bot) for bot in bots),
            _line("The custom", custom),
        )

    @property
    def opening(self) -> str:
        """Who starts, and why."""
        name, custom = self.names[0], self.custom
        if custom == BY_LOT:
            return f"{name} starts, drawn by lot." if len(self.names) > 1 else f"{name} starts."
        return f"{name} starts, as the {custom}." if custom else f"{name} starts."


def require_distinct(names: Sequence[str]) -> None:
    """Refuse names that the players could not tell apart."""
    alike = list(map(likeness, names))
    for seat, name in enumerate(names):
        if alike[seat] in alike[:seat]:
            raise BadSetting(
                f"Two players are called {quote(name)}. Change one name, or add an initial."
            )


def likeness(name: str) -> str:
    """What is left of a name without its case, accents, spaces and invisible characters."""
    return "".join(sign for sign in fold(name) if unicodedata.category(sign) not in ("Cf", "Zs"))


def _filled_in(names: list[str]) -> tuple[str, ...]:
    """A blank takes its seat's number, or the lowest that is free if another player has that."""
    numbered = [f"Player {n}" for n in range(1, len(names) + 1)]
    for seat, name in enumerate(names):
        if not name:
            names[seat] = next(one for one in (numbered[seat], *numbered) if one not in names)
    return tuple(names)


def _line(what: str, text: object) -> str:
    if not isinstance(text, str):
        raise BadSetting(f"{what} must be text, not {quote(text)}.")
    # Control characters would drive a terminal, and half a surrogate pair cannot be saved.
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise BadSetting(f"{what} must be one line of ordinary text, not {quote(ascii(text))}.")
    if len(text) > LONGEST_TEXT:
        raise BadSetting(f"{what} can have {LONGEST_TEXT} characters. Shorten {quote(text)}.")
    return text.strip()
