"""A game from outside the checkout, as its author sends it: as files, and through the server."""

import filecmp
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from online_test import invite
from playwright.sync_api import expect

import tablerules

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ["TABLERULES_BUILD"])
SCRIPT = ROOT / "scripts/js"
FOLDER = GAME = "stowaway"


def js(*words, cwd):
    return subprocess.run([SCRIPT, *words], cwd=cwd, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    """The author's folder, once `serve` is running in it."""
    home = tmp_path_factory.mktemp("author") / "my games"
    shutil.copytree(ROOT / "examples/games", home)
    command = [SCRIPT, "serve", "--game", FOLDER, "--into=site", "--rooms=rooms", "--port=0"]
    settings = os.environ | {"PYTHON": sys.executable}
    with subprocess.Popen(
        command, cwd=home, env=settings, stdout=subprocess.PIPE, text=True
    ) as run:
        said = []
        for line in run.stdout:
            said.append(line)
            if line.startswith("serving "):
                break
        assert said[-1].startswith("serving "), "".join(said)
        try:
            tablerules.load_module(BUILD / f"modules/module_{FOLDER}.so")
            yield SimpleNamespace(home=home, address=said[-1].split()[1], build_log="".join(said))
        finally:
            run.kill()


def winners_shown(visitor):
    return sorted(visitor[".winner span"].all_inner_texts())


def test_a_whole_game_from_a_static_host(author, host, visit):
    visitor = visit(host(author.home / "site"))
    visitor.start(GAME, ["normal", "person"])
    visitor.play_to_the_end()
    end = visitor.record().end
    assert end.is_over
    assert winners_shown(visitor) == sorted(["Red", "Blue"][seat] for seat in end.winners)


def test_the_tray_says_whom_a_guess_is_at(author, host, visit):
    visitor = visit(host(author.home / "site"))
    deals = "".join(f"deal {card}\n" for card in ("cook", "boxer", "bosun", "lookout"))
    visitor.open(f"game: {GAME}\n{deals}play lookout\n")
    expect(visitor[".tray h3"]).to_have_text(["Guess Blue…", "Guess Yellow…"])


def test_a_whole_game_through_the_server(author, visit):
    link, watch = invite(visit(author.address), GAME, ["normal", "person"])
    player, spectator = visit(link), visit(watch)
    player.play_to_the_end()
    expect(spectator[".turn.over"]).to_be_visible()

    [journal] = (author.home / "rooms").glob("*.txt")
    end = tablerules.Record.parse(journal.read_bytes()).end
    assert end.is_over
    assert winners_shown(player) == sorted(["Red", "Blue"][seat] for seat in end.winners)
    assert winners_shown(spectator) == winners_shown(player)


def test_adding_a_game_does_not_build_the_library_again(author):
    compiled = [line.split("/")[-1] for line in author.build_log.split("\n") if "Building" in line]
    assert sorted(compiled) == [
        "catalog.cpp.o",
        f"module_built_in_{FOLDER}.cpp.o",
        f"module_module_{FOLDER}.cpp.o",
    ]


def test_the_page_names_a_games_bug(author, host, visit):
    brim = ROOT / "tests/modules/brim"
    assert js("web", "--game", brim, "--into", "buggy", cwd=author.home).returncode == 0
    visitor = visit(host(author.home / "buggy"))
    visitor.open("game: brim\nextra: 1\n")  # the preview of its only move meets the bug
    expect(visitor["body"]).to_contain_text("a pile is past its capacity of 5")


def test_a_later_plain_build_does_not_keep_the_game(author):
    assert js("web", "--into", "plain", cwd=author.home).returncode == 0
    wasm = BUILD / "web/tablerules.wasm"
    assert filecmp.cmp(author.home / "plain/tablerules.wasm", wasm, shallow=False)
    assert not filecmp.cmp(author.home / "site/tablerules.wasm", wasm, shallow=False)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["--game"], "--game needs a path"),
        (["--game", "."], ". is not a game: it needs game.hpp and picture.hpp"),
        (["--game", "pig", "--game", ROOT / "examples/games/pig"], "folders have one name"),
        (["--games", "pig"], "unknown argument --games"),
        (["--module", "absent.so"], "there is no file absent.so"),
        (["--module", "moved.so"], "moved.so.source is not there to name the game's folder"),
        (["--module", "stale.so"], "pig has changed since stale.so was built"),
    ],
)
def test_a_mistake_is_named_before_anything_is_built(tmp_path, words, why):
    shutil.copytree(ROOT / "examples/games/pig", tmp_path / "pig")
    for name in ("moved.so", "stale.so"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / "stale.so.source").write_text(f"{tmp_path}/pig\n")
    done = js("web", "--into", "site", *words, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert why in done.stderr
    assert not (tmp_path / "site").exists()
