"""The manual's site builds, has every public name, and needs nothing from outside its folder."""

import functools
import html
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
        self.ids, self.links = {""}, set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids.add(value)
            elif name in ("href", "src"):
                self.links.add(value)


page_at = functools.cache(Page)


def test_nothing_is_fetched(site):
    loads = re.compile(r"""(?:<link[^>]*href=|src=|@import |url\()["']?(?:https?:)?//""")
    files = [*site.rglob("*.html"), *site.rglob("*.css")]
    assert [path for path in files if loads.search(path.read_text(encoding="utf-8"))] == []


def test_every_link_of_the_manual_leads_somewhere(site):
    others = [site / "reference" / name for name in ("c", "cpp", "csharp", "javascript")]
    pages = [path for path in site.rglob("*.html") if not any(map(path.is_relative_to, others))]
    assert len(pages) > len(list(ROOT.glob("docs/**/*.md")))
    for path in pages:
        for link in page_at(path).links:
            url = urlsplit(link)
            if url.netloc:
                continue
            target = Path(os.path.normpath(path.parent / unquote(url.path))) if url.path else path
            assert target.is_file(), (path, link)
            assert not url.fragment or unquote(url.fragment) in page_at(target).ids, (path, link)


def text_of(folder, *patterns):
    files = [path for pattern in patterns for path in folder.glob(pattern)]
    return "".join(path.read_text(encoding="utf-8") for path in files)


@pytest.fixture(scope="module")
def found(site):
    """The names that each language's search offers, with a member's as Class.member."""

    def doxygen(language):
        index = html.unescape(text_of(site / "reference" / language, "search/all_*.js"))
        names = set()
        for name, places in re.findall(r"(?m)^  \['\w+',\['([^']+)'(.*)", index):
            scopes = re.findall(
                rf",[01],'[^']*?(\w+)(?:(?:::|\.){re.escape(name)}\(.*?)?'\]", places
            )
            names |= {name, *(f"{scope}.{name}" for scope in scopes)}
        return names

    deno = text_of(site, "reference/javascript/search_index.js").replace(".prototype", "")
    sphinx = text_of(site, "searchindex.js")
    objects = json.loads(sphinx[sphinx.index("(") + 1 : -1])["objects"]
    return {language: doxygen(language) for language in ("c", "cpp", "csharp")} | {
        "javascript": set(re.findall(r'"name":"([\w.]+)"', deno)),
        "python": {
            f"{scope}.{member[-1]}".removeprefix("tablerules.")
            for scope, members in objects.items()
            for member in members
        },
    }


@pytest.mark.parametrize(
    ("language", "files", "pattern"),
    [
        ("c", "capi/tablerules.h", r"\b(tbr_[a-z_]+)\((?!\))"),
        ("cpp", "include/tablerules/runtime/*.hpp", r"^class (Any\w+|Batch|Record) [{:]"),
        ("csharp", "capi/dotnet/*.cs", r"^public .*?(?:class|struct|enum) (\w+)"),
        ("javascript", "capi/js/src/index.ts", r"(\w+)(?:,| \})"),
        ("python", "capi/python/tablerules/__init__.py", r'^    "([A-Za-z]\w*)",$'),
    ],
)
def test_a_search_finds_every_public_name(found, language, files, pattern):
    names = set(re.findall(pattern, text_of(ROOT, files), re.M))
    assert names
    assert names - found[language] == set()


@pytest.mark.parametrize(
    ("language", "shown", "hidden"),
    [
        ("cpp", "Game.apply Game.check AnyPosition.to_move", "judge AnyPosition.bytes take_step"),
        ("csharp", "State.Apply Seat.Chance SeatSet.Contains", "OwnBots Recall.Handle"),
        ("javascript", "State.apply Seat.Chance", "Pool State.handle"),
        ("python", "State.apply Batch.step gymnasium.Env", "Run Batch._adopt"),
    ],
)
def test_it_finds_members_and_nothing_private(found, language, shown, hidden):
    assert set(shown.split()) - found[language] == set()
    assert set(hidden.split()) & found[language] == set()


def test_no_page_shows_a_private_type(site):
    assert not re.findall(r".{20}(?:detail::|::detail\b)", text_of(site, "reference/cpp/*.html"))
    assert "Handle" not in text_of(site, "reference/javascript/all_symbols.html")
    assert "tablerules._" not in text_of(site, "reference/python/**/*.html").replace(".__", "")


def test_a_comment_goes_with_its_own_declaration_alone(site):
    page = text_of(site, "reference/c/tablerules_8h.html")
    summaries = re.findall(r'class="mdescRight">(.*?)<', page)
    assert sum("The start of a game" in summary for summary in summaries) == 1
