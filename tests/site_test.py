"""The manual's site builds, has every public name, and needs nothing from outside its folder."""

import functools
import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    subprocess.run([sys.executable, "-m", "manual", folder], env=environment, check=True)
    return folder


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads = {""}, set(), set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids.add(value)
            elif name in ("href", "src"):
                (self.links if tag == "a" else self.loads).add(value)


page_at = functools.cache(Page)


def test_every_link_leads_somewhere_and_nothing_is_fetched(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) > len(list(ROOT.glob("docs/**/*.md")))
    for path in pages:
        page = page_at(path)
        for link in page.links | page.loads:
            url = urlsplit(link)
            if url.netloc:
                assert link not in page.loads, path
                continue
            target = Path(os.path.normpath(path.parent / unquote(url.path))) if url.path else path
            assert target.is_file(), (path, link)
            assert not url.fragment or unquote(url.fragment) in page_at(target).ids, (path, link)


@pytest.fixture(scope="module")
def found(site):
    """The names that a search leads to, by language."""
    script = (site / "searchindex.js").read_text(encoding="utf-8")
    index = json.loads(script[script.index("(") + 1 : -1])
    names = {}
    for scope, members in index["objects"].items():
        for page, kind, _, anchor, name in members:
            assert anchor in page_at(site / f"{index['docnames'][page]}.html").ids
            language = index["objnames"][str(kind)][2]
            names.setdefault(language, set()).add(f"{scope}.{name}".lstrip("."))
    return names


def text_of(*patterns):
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return "".join(path.read_text(encoding="utf-8") for path in files)


@pytest.mark.parametrize(
    ("language", "file", "pattern"),
    [
        ("C", "capi/tablerules.h", r"\b(tbr_[a-z_]+)\((?!\))"),
        ("C++", "include/public-names.txt", r"^tablerules::(\w+)$"),
        ("C#", "capi/dotnet/*.cs", r"^public .*?(?:class|struct|enum) (\w+)"),
        ("JavaScript", "capi/js/src/index.ts", r"(\w+)(?:,| \})"),
        ("Python", "capi/python/tablerules/__init__.py", r'^    "(\w+)",$'),
    ],
)
def test_a_search_finds_every_public_name(found, language, file, pattern):
    names = set(re.findall(pattern, text_of(file), re.M))
    assert names
    assert names - found[language] == set()


def test_it_finds_members_and_nothing_private(found):
    assert {"Game::apply", "AnyState::to_move", "Record::journal"} <= found["C++"]
    assert not {"Game::judge", "AnyState::bytes", "take_step"} & found["C++"]
    assert {"State.Apply", "Seat.Chance"} <= found["C#"]
    assert not {"OwnBots", "Recall.Handle"} & found["C#"]
    assert {"State.apply", "Seat.Chance"} <= found["JavaScript"]
    assert not {"Pool", "State.handle"} & found["JavaScript"]
    assert {"State.apply", "Batch.step"} <= found["Python"]
    assert not {"Run", "Batch._adopt"} & found["Python"]
