"""The docs point at files and headings that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
for_each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@for_each_page
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@for_each_page
def test_every_path_in_the_repository_exists(page):
    paths = re.findall(r"`((?:bot|rules|cogs|db|tests|benchmarks|docs)/[\w./-]*)`", page.read_text(encoding="utf-8"))
    assert [path for path in paths if not any(ROOT.glob(path.replace("NAME", "*").rstrip("/")))] == []


@pytest.mark.parametrize(
    ("page", "facts"),
    [
        ("README.md", ["pillow-heif", "GPLv2"]),
        ("README.ru.md", ["pillow-heif", "GPLv2"]),
        ("docs/setup.md", ["2FA", "Public Bot", "Discord reviews"]),
    ],
)
def test_a_host_is_told_of_the_licence_and_of_discords_switches(page, facts):
    text = (ROOT / page).read_text(encoding="utf-8")
    assert [fact for fact in facts if fact not in text] == []
