"""The stock tool and package load a module, and its game then has all that ours have."""

import json
import os
import pickle
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import tablerules

ROOT = Path(__file__).parents[2]
GAMES = ["pig", "pig-in-a-poke", "othello", "hearts", "stowaway", "showdown", "stakes", "snoop"]


@pytest.mark.parametrize("name", GAMES)
def test_each_game_keeps_every_promise(tool, modules, name):
    assert "keeps every promise" in tool("--module", modules[name], "check", name)


@pytest.mark.parametrize(("release", "name"), [("1.1.0", "stakes"), ("1.2.0", "snoop")])
def test_each_releases_game_has_all_that_it_declares(run, modules, release, name):
    program = ROOT / f"tests/frozen/{release}/games/{name}.py"
    assert run(sys.executable, program, modules[name]) == "ok\n"


def test_a_broken_promise_is_named_with_a_record_that_replays(tool, modules, tmp_path):
    said = tool("--module", modules["peek"], "check", "peek", "--set", "flaw=open-deal", status=1)
    assert said.endswith("peek breaks its promises: events\n")
    (tmp_path / "shown.txt").write_text(said.split("BROKEN\n")[1].split("\nviews: ")[0])
    tool("--module", modules["peek"], "replay", tmp_path / "shown.txt")


def test_modules_load_side_by_side_and_only_when_asked(tool, modules, tmp_path):
    listed = tool("--module", modules["pig"], "--module", modules["hearts"], "games")
    assert {"pig", "hearts", "goofspiel"} <= {line.split()[0] for line in listed.splitlines()}
    (tmp_path / "game.txt").write_text(f"game: {modules['pig']}\n")
    assert "there is no game" in tool("replay", tmp_path / "game.txt", status=1)


@pytest.mark.parametrize("name", GAMES)
def test_python_has_all_of_a_modules_game(modules, name):
    assert tablerules.load_module(modules[name]) == [name]
    game = tablerules.load(name)
    record, rng = tablerules.Record(game.start()), tablerules.Rng(1)
    while (seat := record.end.to_move) != tablerules.OVER:
        if seat == tablerules.CHANCE:
            record.append(record.end.random_action(rng))
        else:
            record.append(tablerules.choose_action(record.end.view(seat), "mcts:5", rng))
    assert tablerules.Record.parse(record.text()).end == record.end
    assert pickle.loads(pickle.dumps(record.end)) == record.end

    batch = tablerules.Batch(game, 8, threads=2)
    for _ in range(20):
        batch.step(np.argmax(batch.observe().masks, axis=1))
    assert tablerules.Batch.restore(batch.save()).state(7) == batch.state(7)


def test_a_modules_components_and_adapters(modules):
    import pyspiel

    from tablerules import openspiel, pettingzoo

    tablerules.load_module(modules["othello"])
    corner = tablerules.load("othello").components["square"][0]
    assert (corner["name"], corner["neighbours"]) == ("a1", ["b1", "a2", "b2"])
    assert tablerules.load("othello").start().svg().count("data-square=") == 64
    table = pettingzoo.env("othello")
    table.reset(seed=0)
    assert table.last()[0]["action_mask"].sum() == 4
    spiel = pyspiel.load_game(openspiel.short_name("othello"))
    assert spiel.new_initial_state().legal_actions() == [19, 26, 37, 44]


def test_a_name_cannot_be_taken_twice(tool, modules, tmp_path):
    copy = shutil.copy(modules["pig"], tmp_path / "other.so")
    said = tool("--module", modules["pig"], "--module", copy, "games", status=1)
    assert said == f'tablerules: {copy}: there is already a game named "pig"\n'
    assert "pig" in tool("--module", modules["pig"], "--module", modules["pig"], "games")


def test_what_is_no_module_is_refused_by_name(modules, tmp_path):
    (tmp_path / "half.so").write_bytes(modules["pig"].read_bytes()[:20_000])
    for path, why in [
        (tmp_path / "absent.so", "there is no such file"),
        ("libc.so.6", "there is no such file"),  # no folder is searched
        (tmp_path, "not a tablerules module: it is not a file"),
        (tmp_path / "half.so", "not a tablerules module: the file is cut short"),
        (ROOT / "README.md", "not a tablerules module: invalid ELF header"),
        (tablerules.library_path(), "not a tablerules module: tablerules_add_game did not"),
    ]:
        with pytest.raises(tablerules.BadArgumentError, match=why):
            tablerules.load_module(path)


def test_a_module_for_another_release_is_refused(run, tmp_path):
    (tmp_path / "old.c").write_text("""
        static const struct { const char* release; int functions; } exports = {"0.9", 0};
        const void* tbr_module(void) { return &exports; }""")
    run("cc", "-shared", "-fPIC", tmp_path / "old.c", "-o", tmp_path / "old.so")
    with pytest.raises(
        tablerules.BadArgumentError, match=r"built for tablerules 0\.9; build it again"
    ):
        tablerules.load_module(tmp_path / "old.so")


WORKER = """
import multiprocessing, pickle, sys
import tablerules

def is_loaded():
    return "nim.so" in open("/proc/self/maps").read()

def legal(state):
    return state.legal_actions()

if __name__ == "__main__":
    assert "nim" in tablerules.game_names() and not is_loaded()
    state = tablerules.Record.parse("game: nim\\nstones: 5\\ntake 3").end
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.apply_async(legal, [state]).get(60))
"""


def test_the_templates_wheel_is_enough_even_in_a_spawned_worker(run, prefix, tmp_path):
    project = shutil.copytree(ROOT / "examples/module", tmp_path / "project")
    settings = {"CMAKE_PREFIX_PATH": str(prefix), "SKBUILD_CMAKE_BUILD_TYPE": "None"}
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site"]
    run(*pip, project, **settings)
    (tmp_path / "user.py").write_text(WORKER)
    path = os.pathsep.join([os.environ["PYTHONPATH"], str(tmp_path / "site")])
    assert json.loads(run(sys.executable, tmp_path / "user.py", PYTHONPATH=path)) == [0, 1]
