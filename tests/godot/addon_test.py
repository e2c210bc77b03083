"""The extension's classes, in the editor's build of Godot and in an exported release build."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("addon")
NETWORKS = Path(__file__).parents[1] / "networks"
FROZEN = Path(__file__).parents[1] / "frozen/1.2.0/program.gd"
# By script: the errors that it should log.
CHECKS = {
    "playing": [],
    "failing": [],
    "networks": [],
    "translating": ["the message is nested too deeply"],
    "logging": [
        "TableState.new() makes an empty object: the help of TableState says where to get one",
        "seat must be TBR_CHANCE, TBR_WHOEVER or a seat from 0 to 1, not 5",
    ],
}


@pytest.fixture(scope="module")
def editor(project, module):
    return project(SOURCE, module, FROZEN, *NETWORKS.glob("*.safetensors"))


@pytest.fixture(scope="module", params=["editor", "export"])
def godot(request, editor):
    return editor if request.param == "editor" else editor.export(include="pig.so,*.safetensors")


@pytest.mark.parametrize("script", CHECKS)
def test_the_scripts_checks_hold(godot, script):
    ran = re.findall(r"^ran (\w+)", godot.run("--", script, errors=CHECKS[script]), re.M)
    written = re.findall(r"^func (test_\w+)", (SOURCE / f"{script}.gd").read_text("utf-8"), re.M)
    assert sorted(ran) == sorted(written)


def test_every_game_and_a_module_give_the_native_digests(godot, module):
    def tool(*words):
        command = [os.environ["TABLERULES"], "--module", module, *words, "--json"]
        return json.loads(subprocess.check_output(command))

    native = {
        game["name"]: [tool("simulate", game["name"], "--seed=7", "--games=20")["digest"]] * 2
        for game in tool("games")
    }
    assert "pig" in native
    assert json.loads(godot.run("--", "digests", "res://pig.so")) == native


def test_networks_make_the_native_moves(godot):
    native = subprocess.check_output([sys.executable, NETWORKS / "digests.py"], text=True)
    assert re.findall("digest .*", godot.run("--", "networks")) == native.splitlines()


def test_the_program_of_release_1_2_passes(godot):
    assert godot.run("--", "program") == "ok\n"


def test_a_module_that_is_not_one_is_refused(editor):
    (editor.folder / "text.so").write_text("no code")
    assert "text.so" in editor.run("--", "digests", "res://text.so")


def test_the_manuals_first_game_ends(godot):
    assert json.loads(godot.run("--", "first_game")) == [15, 11, 11]


def test_nothing_is_left_at_exit(editor):
    """Godot always reports an object that has leaked, but a name only when it is verbose."""
    assert not re.search("Orphan|unclaimed", editor.run("--verbose", "--", "playing"))


def test_a_first_import_succeeds_once_the_editor_has_cached_its_help(project, editor):
    """That is when Godot would quit before its help had reloaded, and crash."""
    assert list(editor.home.rglob("editor_doc_cache*"))
    assert (project(SOURCE).folder / ".godot/extension_list.cfg").exists()


def test_the_editor_has_help_for_every_class(project):
    shown = project(SOURCE.with_name("help")).run("--editor", "--", "read")
    pages = json.loads(re.search("^pages: (.*)", shown, re.M)[1])
    assert {"TableGame", "TableState", "TableView", "TableRecord", "TableSearch"} < set(pages)
    assert "The next state." in pages["TableState"]
    assert "The viewer who sees every secret." in pages["TableObject"]
    for text in pages.values():
        assert "no description" not in text
        assert not re.search(r"\[/?(code|method|member|param|constant)", text)
