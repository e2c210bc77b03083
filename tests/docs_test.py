"""The docs stay true: their code is code that tests run, and their commands give their output."""

import functools
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TOOL = Path(os.environ["TABLERULES"])
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
SUFFIXES = {
    "cpp": (".cpp", ".hpp"),
    "c": (".c",),
    "python": (".py",),
    "csharp": (".cs",),
    "lua": (".lua",),
    "gdscript": (".gd",),
    "js": (".js", ".mjs"),
    "cmake": (".txt", ".cmake", ".py"),
}
BLOCKS = [
    pytest.param(language, body, id=f"{page.name}-{index}")
    for page in PAGES
    for index, (language, body) in enumerate(
        re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    )
]


def blocks(*languages):
    chosen = [block for block in BLOCKS if block.values[0] in languages]
    assert chosen
    return pytest.mark.parametrize(("language", "body"), chosen)


def unindented(text):
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())


@functools.cache
def sources(language):
    files = [path for top in ("examples", "tests", "include") for path in (ROOT / top).rglob("*")]
    return [
        unindented(path.read_text("utf-8")) for path in files if path.suffix in SUFFIXES[language]
    ]


def test_every_block_says_what_it_is():
    assert {block.values[0] for block in BLOCKS} <= {*SUFFIXES, "console", "sh", "text"}


@blocks(*SUFFIXES)
def test_code_is_an_excerpt_of_tested_code(language, body):
    assert any(unindented(body) in source for source in sources(language))


@blocks("console")
def test_commands_give_the_output_shown(language, body, tmp_path):
    for name in ("examples", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)
    environment = os.environ | {"PATH": f"{TOOL.parent}{os.pathsep}{os.environ['PATH']}"}
    for step in re.split(r"^\$ ", body, flags=re.M)[1:]:
        command, shown = re.split(r"(?<!\\)\n", step, maxsplit=1)
        lines = shown.splitlines()
        done = subprocess.run(
            f"({command}) 2>&1",
            shell=True,
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        output = "".join(line.rstrip() + "\n" for line in done.stdout.splitlines())
        pattern = "".join("(?s:.*)" if line == "..." else re.escape(line) + "\n" for line in lines)
        assert re.fullmatch(pattern, output), f"$ {command}\n{output}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    table = (ROOT / "README.md").read_text(encoding="utf-8").partition("\n## The manual\n")[2]
    names = [page.relative_to(ROOT).as_posix() for page in PAGES if page.name != "README.md"]
    assert [name for name in names if f"]({name})" not in table] == []
