"""Nothing is lost or half written, text stays text, and files are read as people save them."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

SIMULATE = "simulate goofspiel --games 5"


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    ["--help", "games", "replay duel.txt", "show duel.txt", "perft duel.txt --depth 1", SIMULATE],
)
def test_lost_output_is_a_failure(tool, duel, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe, Path("full").open("w") as file:
        assert "cannot write to standard output" in tool.error(command, stdout=pipe)
        assert "cannot write to standard output" in tool.error(command, stdout=file, disk=4)


@pytest.mark.parametrize(
    "output", ["--html page.html", "--rows rows.csv", "--records out --threads 2"]
)
def test_a_full_disk_keeps_the_old_files(tool, output):
    tool(f"{SIMULATE} {output}")
    before = contents()
    assert "cannot write" in tool.error(f"{SIMULATE} {output} --first 5", disk=100)
    assert contents() == before


def test_a_page_that_cannot_be_written_does_not_lose_the_table(tool):
    assert tool(SIMULATE, "--html", "page.html", disk=100, status=1) == tool(SIMULATE)


def test_a_full_disk_keeps_the_last_save(tool):
    tool("play goofspiel --bots random --save game.txt")
    before = contents()
    assert "not saved" in tool.error("play game.txt", stdin="1\n", disk=100)
    assert contents() == before


def test_ctrl_c_leaves_only_whole_records(tool):
    Path("page.html").write_text("the last report")
    command = "simulate goofspiel --games 99999999999 --threads 4 --records out --html page.html"
    command += " --rows rows.csv"
    child = tool.start(command, stdout=subprocess.PIPE)
    while child.poll() is None and len(list(Path().glob("out/*.txt"))) < 20:
        time.sleep(0.002)
    child.send_signal(signal.SIGINT)
    assert child.communicate(timeout=60)[0] == b""
    assert child.returncode == -signal.SIGINT

    files = contents()
    assert files.pop(Path("page.html")) == b"the last report"
    assert {path.suffix for path in files} == {".txt"}
    assert len({text.count(b"\n") for text in files.values()}) == 1  # all games are equally long


def test_a_link_a_pipe_and_permissions_survive_writing(tool):
    page = Path("page.html")
    page.touch(0o600)
    Path("link.html").symlink_to(page)
    tool(SIMULATE, "--html", "link.html")
    assert Path("link.html").is_symlink()
    assert page.stat().st_mode & 0o777 == 0o600

    os.mkfifo("pipe")
    child = tool.start(SIMULATE + " --html pipe", stdout=subprocess.DEVNULL)
    assert Path("pipe").read_text() == page.read_text()
    assert child.wait(60) == 0


def mode_of(name):
    return Path(name).stat().st_mode & 0o777


@pytest.fixture
def open_umask():
    before = os.umask(0o002)
    yield
    os.umask(before)


@pytest.mark.usefixtures("open_umask")
def test_a_new_file_with_secrets_is_its_owners_alone(tool, duel):
    tool("play turn-the-tide --bots random --save game.txt", stdin="save copy.txt\n")
    tool("replay game.txt --html all.html")
    tool("simulate game.txt --games 1 --records on")
    for name in ("game.txt", "copy.txt", "all.html", "on/turn-the-tide-000000.txt"):
        assert mode_of(name) == 0o600, name

    tool("replay game.txt --html seen.html --player spectator")
    tool(f"replay {duel} --html over.html")
    tool(f"{SIMULATE} --html page.html --rows rows.csv --records out")
    for name in ("seen.html", "over.html", "page.html", "rows.csv", RECORD):
        assert mode_of(name) == 0o664, name


def test_a_save_keeps_its_mode(tool):
    tool("play goofspiel --bots random --save game.txt")
    Path("game.txt").chmod(0o640)
    tool("play game.txt", stdin="1\n")
    assert "bid 1" in Path("game.txt").read_text()
    assert mode_of("game.txt") == 0o640


@pytest.mark.usefixtures("open_umask")
def test_a_draft_is_its_owners_alone(tool):
    child = tool.start("simulate goofspiel --games 99999999999 --rows rows.csv")
    while child.poll() is None and not list(Path().iterdir()):
        time.sleep(0.002)
    assert [mode_of(draft) for draft in Path().iterdir()] == [0o600]


SPY = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <sys/stat.h>
int fsync(int file) {
  struct stat status;
  fstat(file, &status);
  const char* what = S_ISDIR(status.st_mode) ? "folder " : status.st_size ? "file " : "empty ";
  return fputs(what, stderr) < 0;
}
#define NAMING(call) int call(const char* from, const char* to) { fputs("name ", stderr); \\
  return ((int (*)(const char*, const char*))dlsym(RTLD_NEXT, #call))(from, to); }
NAMING(rename) NAMING(link)
"""


def test_a_file_is_synced_before_it_is_named_and_its_folder_after(tool, monkeypatch):
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-xc", "-", "-ospy.so"], input=SPY.encode(), check=True
    )
    monkeypatch.setenv("LD_PRELOAD", str(Path("spy.so").resolve()))
    for command, calls in {
        f"{SIMULATE} --html page.html": "file name folder ",
        f"{SIMULATE} --rows rows.csv": "file name folder ",
        "simulate goofspiel --games 2 --records out": "folder file name file name folder ",
        "play goofspiel --save game.txt": "file name folder " * 2,
    }.items():
        assert tool.run(command, warns=True).stderr == calls


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("goofspiel", "goofspiel --seed 1"),
        ("goofspiel", "goofspiel --seed 1 --first 100"),
        ("goofspiel", "goofspiel --bots easy"),
        ("goofspiel", "goofspiel --rotate"),
        ("goofspiel", "goofspiel --set cards=5"),
        ("goofspiel", "turn-the-tide"),
        ("goofspiel", "duel.txt"),
        ("goofspiel", "goofspiel --sweep cards=3,4"),
        ("goofspiel --sweep cards=3,4", "goofspiel"),
        ("goofspiel --sweep cards=3,4", "goofspiel --sweep cards=3"),
        ("goofspiel --sweep cards=3,4", "goofspiel --sweep cards=3,5 --first 9"),
    ],
)
def test_a_folder_with_another_runs_records_is_refused(tool, duel, first, second):
    tool(f"simulate {first} --games 3 --records out")
    before = contents()
    assert "another run" in tool.error(f"simulate {second} --games 2 --records out")
    assert contents() == before


def test_a_run_goes_on_in_its_folder_and_replaces_no_record(tool):
    tool(f"{SIMULATE} --seed 4 --records out")
    text = Path(RECORD).read_text()
    assert "x-run: --seed 4 --bots random,random\n" in text
    annotated = (text + "# a close one\n").replace("\n", "\r\n").encode()
    Path(RECORD).write_bytes(annotated)
    Path("out/scan-000001.txt").write_text("no record")
    tool(f"{SIMULATE} --seed 4 --first 2 --bots random,random --records out")
    assert len(list(Path("out").iterdir())) == 8
    assert Path(RECORD).read_bytes() == annotated

    for edited, cause in [
        (text[: text.rindex("bid")], "differs from game 3"),
        (re.sub("x-run.*\n", "", text), "does not name its run"),
        ("a shopping list", "is not a record"),
    ]:
        Path(RECORD).write_text(edited)
        assert cause in tool.error(f"{SIMULATE} --seed 4 --records out")
        assert Path(RECORD).read_text() == edited


def test_a_file_name_stays_text(tool):
    name = '=<b>&"é\x1b[2J.txt'
    assert r'=<b>&"é\x1b[2J.txt' in tool.error("show", name)
    Path(name).write_text("game: goofspiel\n")
    assert r'From: =<b>&"é\x1b[2J.txt' in tool("simulate --html page.html", name)
    assert r"From: =&#60;b&#62;&#38;&#34;é\x1b[2J.txt" in Path("page.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["=sum(a1)", "<b>", "\x1b[2j"])
def test_a_part_cannot_be_named_like_code(tool, name):
    error = tool.error("simulate jelly-monster-lab --csv --sweep", f"parts={name}*4")
    assert "a name is a letter" in error
    assert "\x1b" not in error


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "line-separator": lambda text: text.replace("\n", "\u2028").encode(),
    "next-line": lambda text: text.replace("\n", "\x85").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "no-break-spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "fenced": lambda text: f"```text\n{text}\n```\n".encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_are_read_as_people_save_them(tool, duel, save):
    snapshot = tool("show --json", duel)
    record = Path(duel).read_text().replace("\n", " # a comment\n")
    for text in (record, snapshot.replace(",", ",\n  ")):
        Path("saved").write_bytes(save(text))
        assert tool("show saved --json") == snapshot


def test_a_snapshot_may_write_whole_numbers_with_a_point(tool, duel):
    snapshot = tool("show --json", duel)
    assert tool("show - --json", stdin=re.sub(r"(\d+)", r"\1.0", snapshot)) == snapshot
    assert "3.5" in tool.error("show -", stdin=snapshot.replace('"cards":3', '"cards":3.5'))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'// mine\n{"game": "goofspiel"}', "line 1: JSON cannot hold comments"),
        (b'# mine\n{"game": "goofspiel"}', "line 1: JSON cannot hold comments"),
        ("game: goofspiel".encode("utf-32"), "UTF-8 or UTF-16"),
        (b"game: goofspiel\nx-name: Zo\xeb", "line 2: the note"),
        (rb"{\rtf1\ansi game: goofspiel}", "plain text"),
    ],
)
def test_an_unreadable_file_gets_its_cause(tool, content, cause):
    Path("saved").write_bytes(content)
    assert cause in tool.error("show saved")


RECORD = "out/goofspiel-000003.txt"


@pytest.mark.parametrize(
    "command",
    [
        "simulate rules.txt --html rules.txt",
        "simulate rules.txt --html out/../rules.txt",
        "simulate rules.txt --html link.txt",
        "simulate link.txt --html rules.txt",
        "simulate rules.txt --html twin.txt",
        f"simulate {RECORD} --records ./out/",
        f"simulate {RECORD} --records door",
        "simulate rules.txt --records links",
        "simulate goofspiel --records tangle",
        "simulate goofspiel --records new --html new/goofspiel-000001.txt",
        "simulate goofspiel --records new --html dangling.html",
        "simulate goofspiel --records new --html new",
        "simulate goofspiel --sweep cards=3,4 --records new --html new/run-2/goofspiel-000000.txt",
        "simulate rules.txt --rows link.txt",
        "simulate rules.txt --rows new.csv --html ./new.csv",
        "play rules.txt --save rules.txt",
        "play rules.txt --save link.txt",
    ],
)
def test_no_output_overwrites_an_input_or_another_output(tool, command):
    for folder in ("out", "links", "tangle"):
        Path(folder).mkdir()
    for name in ("rules.txt", RECORD):
        Path(name).write_text("game: goofspiel  # ours\n")
    os.link("rules.txt", "twin.txt")
    for link, target in {
        "link.txt": "rules.txt",
        "door": "out",
        "links/goofspiel-000002.txt": "../rules.txt",
        "tangle/goofspiel-000002.txt": "goofspiel-000001.txt",
        "dangling.html": "new/goofspiel-000001.txt",
    }.items():
        Path(link).symlink_to(target)
    before = contents()
    assert "would overwrite" in tool.error(command)
    assert contents() == before


def test_no_output_overwrites_a_redirected_stream(tool, duel):
    with Path("table").open("w") as table:
        assert "overwrite standard output" in tool.error(SIMULATE + " --html table", stdout=table)
    with Path(duel).open() as source:
        child = tool.start(f"simulate - --html {duel}", stdin=source, stderr=subprocess.PIPE)
    assert b"overwrite standard input" in child.stderr.read()


def test_outputs_may_share_a_folder_with_the_input(tool):
    Path("out").mkdir()
    Path("out/rules.txt").write_text("game: goofspiel")
    tool("simulate out/rules.txt --games 3 --records out --html out/page.html")
    assert Path("out/rules.txt").read_text() == "game: goofspiel"
