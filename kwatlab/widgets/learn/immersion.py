"""What a game needs to speak Awatese. Which words are known is the browser's business."""

from kwatlab.awatese.lexicon import ENTRIES


def number_words() -> dict[str, str]:
    """The word for each number that has one, for a kit's `numberWords`."""
    return {str(known.number): known.word for known in ENTRIES if known.number}
