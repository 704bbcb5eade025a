"""Where our knowledge of Awatese comes from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """A page that can be cited. A second-hand one only repeats what was published elsewhere."""

    title: str
    url: str
    second_hand: bool = False


LANGUAGE = Source("Awatese on ConWorkShop", "https://conworkshop.com/view_language.php?l=AWAT")
GAME = Source("Kwąt on the CWS Planet wiki", "https://wiki.conworkshop.com/w/Kwat")
SOUNDS = Source(
    "The sounds of Awatese on ConWorkShop",
    "https://conworkshop.com/view_article.php?ns=1180def08aade8a22b57487e1fe6d19e",
)
NUMBERS = Source(
    "ngupnamer, a name generator for the same fictional world",
    "https://github.com/protondonor/ngupnamer",
    second_hand=True,
)

CREDIT = (
    "Awatese is the constructed language of the fictional country Awating, published on "
    f"ConWorkShop ({LANGUAGE.url}). The letters on the acting die stand in for its native script."
)
