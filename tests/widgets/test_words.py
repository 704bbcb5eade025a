import pytest
import traitlets
from ipywidgets import Text

from kwatlab import KwatlabError, WordExplorer, awatese


def test_next_word_goes_round_every_entry(page):
    tab = page(WordExplorer())
    seen = []
    for _ in awatese.ENTRIES:
        tab.send("step", forward=True)
        seen.append(tab.scene["card"]["word"])
    assert seen == [known.word for known in (*awatese.ENTRIES[1:], awatese.ENTRIES[0])]
    tab.send("step", forward=False)
    assert tab.widget.word == "dyna"


@pytest.mark.parametrize(
    ("word", "hands", "pot"),
    [
        ("oyo", [7, 3, 7], 7),
        ("rahi", [3, 3, 7], 11),
        ("řąha", [3, 3, 9], 9),
        ("poryą", [7, 3, 5], 9),
        ("xahąx", [3, 7, 5], 9),
        ("zerą", [5, 3, 7], 9),
        ("mwi", [6, 3, 7], 8),
        ("řą", [7, 3, 7], 7),
        ("łi", [8, 3, 7], 6),
        ("łam", [9, 3, 7], 5),
        ("nanarą", [13, 2, 6], 3),
        ("pełinat", [5, 3, 7], 9),
    ],
)
def test_each_face_is_played_at_the_table(page, word, hands, pot):
    example = page(WordExplorer(word)).scene["card"]["example"]
    assert (example["table"]["hands"], example["table"]["pot"]) == (hands, pot)
    assert word in example["story"]


def test_gloss_and_effect_are_kept_apart(page):
    tab = page(WordExplorer())
    tab.send("choose", word="poryą")
    assert tab.scene["card"]["gloss"] == "offer thanks"
    assert tab.scene["card"]["effect"].startswith("Receive")
    assert tab.scene["announce"].startswith("poryą means “offer thanks”. In the game: Receive")


def test_a_search_shows_its_best_match_and_next_stays_among_the_matches(page):
    tab = page(WordExplorer())
    tab.send("search", text="Stones ")
    assert (tab.scene["search"], tab.scene["matches"]) == ("Stones ", ["dùùrang", "dyna"])
    assert "Ngigu, not Awatese" in tab.scene["announce"]
    for expected in ("dyna", "dùùrang"):
        tab.send("step", forward=True)
        assert tab.widget.word == expected


@pytest.mark.parametrize("search", ["thanks", "elephant"])
def test_next_leaves_a_search_with_nowhere_to_go(page, search):
    tab = page(WordExplorer("porya", search=search))
    tab.send("step", forward=True)
    assert repr(tab.widget) == "<WordExplorer: xahąx (go around)>"


def test_traits_drive_the_scene_and_can_be_linked(page):
    tab, box = page(WordExplorer()), Text()
    traitlets.link((box, "value"), (tab.widget, "search"))
    box.value = "half"
    assert repr(tab.widget) == "<WordExplorer: łam (half), search “half”>"
    tab.widget.word = "RAHA"
    assert tab.widget.word == tab.scene["card"]["word"] == "řąha"
    tab.send("search", text="put")
    assert box.value == "put"


def test_a_shared_link_restores_word_and_search(page):
    query = page(WordExplorer("dyna", search="stones", dashboard=True)).send("link")["query"]
    opened = page(WordExplorer(dashboard=True), link=query).widget
    assert (opened.word, opened.search) == ("dyna", "stones")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("search=half&word=give", "Did you mean řąha?"),
        ("word=lam&search=" + "a" * 61, "60 characters"),
        ("word=lam&wrod=li", "word or search, not “wrod”"),
        ("word=lam&word=li", "more than once"),
    ],
)
def test_a_broken_link_says_why_and_changes_nothing(page, link, cause):
    tab = page(WordExplorer(dashboard=True), link=link)
    assert cause in tab.opened["error"]
    assert (tab.widget.word, tab.widget.search) == ("oyo", "")


def test_a_bad_word_is_refused_from_python_and_from_the_page(page):
    with pytest.raises(KwatlabError, match="“hello” is not a word in the lexicon"):
        WordExplorer("hello")
    tab = page(WordExplorer("łam"))
    assert "not a word" in tab.send("choose", word="hello")["error"]
    assert tab.scene["card"]["word"] == "łam"
