"""The vocabulary explorer."""

from typing import Any

import traitlets

from kwatlab.awatese.lexicon import AWATESE, ENTRIES, entry
from kwatlab.awatese.search import lookup
from kwatlab.core.checks import one_of
from kwatlab.core.errors import BadSetting
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, fold, quote
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.faces import face_still
from kwatlab.widgets.shared.links import Query, take
from kwatlab.widgets.words.scene import lexicon_kit, word_card

LONGEST_SEARCH = 60
_SPELLINGS = [known.word for known in ENTRIES]


class WordExplorer(Board):
    """Meet the Awatese words: what each means, what it does in Kwąt, and how it is said.

    `word` is the word on the card and `search` the text in the search box. Both are traits, for
    `observe` and `link`. A new search turns the card to its best match.
    """

    _entry = "words/main.js"

    word = traitlets.Unicode(ENTRIES[0].word)
    search = traitlets.Unicode()

    def __init__(
        self,
        word: str | None = None,
        *,
        search: str = "",
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        kit = {**lexicon_kit(), "longestSearch": LONGEST_SEARCH}
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._show(word, search)
        self._begin()

    def _show(self, word: str | None, search: str) -> None:
        """Take on both settings, or raise and take on neither."""
        spelt = None if word is None else _spelt_in_full(word)
        self.search = _checked_search(search)
        self.word = spelt or self.word

    @traitlets.validate("word")
    def _check_word(self, proposal: dict[str, Any]) -> str:
        return _spelt_in_full(proposal["value"])

    @traitlets.validate("search")
    def _check_search(self, proposal: dict[str, Any]) -> str:
        return _checked_search(proposal["value"])

    @traitlets.observe("word", "search")
    def _follow_trait(self, change: dict[str, Any]) -> None:
        with self._batch():
            self._revision += 1
            if change["name"] == "search" and (matches := self._matches()):
                self.word = matches[0]

    def _matches(self) -> list[str]:
        return [known.word for known in lookup(self.search)]

    @action("choose")
    def _choose(self, word: str) -> None:
        self.word = word

    @action("search")
    def _search_for(self, text: str) -> None:
        self.search = text

    @action("step")
    def _step(self, forward: bool) -> None:
        """Go round the matches, or round the lexicon when the search leaves nowhere to go."""
        words = self._matches()
        if words in ([], [self.word]):
            self.search = ""
            words = _SPELLINGS
        if self.word in words:
            self.word = words[(words.index(self.word) + (1 if forward else -1)) % len(words)]
        else:
            self.word = words[0]

    def _draw(self) -> dict[str, Any]:
        matches = self._matches() if self.search.strip() else None
        return {
            "card": word_card(entry(self.word)),
            "search": self.search,
            "matches": matches,
            "announce": self._announcement(matches),
        }

    def _announcement(self, matches: list[str] | None) -> str:
        if matches == []:
            return "No word matches."
        known = entry(self.word)
        sentences = [
            f"{counted(len(matches), 'match', 'matches')}." if matches else "",
            f"{known.word} means “{known.gloss}”.",
            f"It is {known.language}, not {AWATESE}." if known.language != AWATESE else "",
            f"In the game: {known.effect}" if known.effect else "",
        ]
        return " ".join(filter(None, sentences))

    def _still(self) -> Picture:
        return stills.card(self.word, face_still(self.word), self.scene["announce"])

    def _summary(self) -> str:
        shown = f"{self.word} ({entry(self.word).gloss})"
        return f"{shown}, search {quote(self.search)}" if self.search else shown

    def _link_settings(self) -> dict[str, object]:
        return {"word": self.word, **({"search": self.search} if self.search else {})}

    def _follow_link(self, query: Query) -> None:
        for name in query:
            one_of("A setting's name", name, ("word", "search"))
        self._show(take(query, "word") or None, take(query, "search"))


def _spelt_in_full(word: object) -> str:
    """The lexicon's spelling of a word that may have been typed without its accents."""
    if word in _SPELLINGS:
        return str(word)
    matches = lookup(str(word))
    if matches and fold(matches[0].word) == fold(str(word)):
        return matches[0].word
    guess = f"Did you mean {matches[0].word}?" if matches else "Try one such as oyo or łam."
    raise BadSetting(f"{quote(word)} is not a word in the lexicon. {guess}")


def _checked_search(text: object) -> str:
    if not isinstance(text, str):
        raise BadSetting(f"A search must be text, not {quote(text)}.")
    if len(text) > LONGEST_SEARCH:
        raise BadSetting(f"A search can have {LONGEST_SEARCH} characters. Shorten {quote(text)}.")
    return text
