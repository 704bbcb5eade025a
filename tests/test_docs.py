import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.resolve()
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    """The page without its blocks of code, in which a comment would pass for a heading."""
    return re.sub(r"^ *```.*?^ *```", "", PAGES[page], flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them, for the first heading of each name."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def links(page):
    """The file and the anchor of each relative link or picture."""
    for address in re.findall(r'(?:\]\(|\b(?:src|href)=")(?!https?:)([^)"\s]+)', prose(page)):
        path, _, anchor = address.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_between_pages_leads_somewhere():
    broken = [
        f"{name_of(page)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists()
        or (anchor and (target not in PAGES or anchor not in anchors(target)))
    ]
    assert not broken, "\n".join(broken)


def test_the_contents_list_every_page():
    contents = ROOT / "docs/README.md"
    listed = {target for target, _ in links(contents)}
    assert set(PAGES) - listed == {contents, ROOT / "README.md"}


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if ">>>" in text], ids=name_of
)
def test_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = PAGES[page].replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0
