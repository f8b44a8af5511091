"""The manual's links lead somewhere, and keep a Russian reader in Russian."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUSSIAN = [page for page in PAGES if page.name.endswith(".ru.md")]


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)


def links(page):
    """The file and the anchor of each relative link or picture."""
    found = map(urlsplit, re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`\n]*`", "", prose(page))))
    return [
        ((page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment))
        for url in found
        if not url.scheme
    ]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def twin(page, language):
    return page.with_name(f"{page.name.split('.')[0]}.{language}.md")


@each_of(PAGES)
def test_every_relative_link_and_anchor_resolves(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@each_of(RUSSIAN)
def test_a_russian_page_and_its_english_twin_link_to_each_other_first(page):
    english = twin(page, "en")
    assert english.exists()
    assert links(page)[0] == (english, "")
    assert links(english)[0] == (page, "")


@each_of(RUSSIAN)
def test_a_russian_page_links_to_no_english_page_that_has_a_russian_twin_but_its_own(page):
    translated = {twin(other, "en") for other in RUSSIAN if other != page}
    assert [file.name for file, _ in links(page) if file in translated] == []


def test_both_dice_pages_give_the_same_recipe():
    def recipe(language):
        text = (ROOT / "docs" / f"dice.{language}.md").read_text("utf-8")
        return re.sub(r" *#.*", "", re.search(r"```python\n(.*?)```", text, re.S)[1])

    assert recipe("ru") == recipe("en")
