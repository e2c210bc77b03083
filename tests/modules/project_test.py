"""How tablerules_add_game compiles a module, in its author's project."""

import json
import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def command(run, prefix, tmp_path):
    def command(*definitions):
        found = f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"
        source = ROOT / "examples/module"
        run("cmake", source, "-B", tmp_path, *found, *definitions, CXXFLAGS="", CMAKE_BUILD_TYPE="")
        [entry] = json.loads((tmp_path / "compile_commands.json").read_text())
        return entry["command"]

    return command


@pytest.mark.parametrize(
    ("definitions", "levels"),
    [([], ["-O3"]), (["-DCMAKE_BUILD_TYPE=Debug"], []), (["-DCMAKE_CXX_FLAGS=-O1"], ["-O1"])],
)
def test_a_module_is_optimised_unless_its_project_says_otherwise(command, definitions, levels):
    assert re.findall(r"(?<= )-O\w", command(*definitions)) == levels


def test_the_option_for_assertions_reaches_a_module(command):
    assert "-DTABLERULES_ASSERTIONS" not in command()
    assert "-DTABLERULES_ASSERTIONS" in command("-DTABLERULES_ASSERTIONS=ON")


@pytest.mark.parametrize("build_type", ["", "Debug", "Release", "RelWithDebInfo"])
def test_a_draft_is_unoptimised_and_checked_in_any_build(run, prefix, tmp_path, build_type):
    source = shutil.copytree(ROOT / "examples/module", tmp_path / "source")
    project = source / "CMakeLists.txt"
    project.write_text(project.read_text().replace("(nim nim)", "(nim nim DRAFT)"))
    found = f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"
    run("cmake", source, "-B", tmp_path, *found, f"-DCMAKE_BUILD_TYPE={build_type}")
    entries = json.loads((tmp_path / "compile_commands.json").read_text())
    [game] = [each["command"] for each in entries if each["file"].endswith("module_nim.cpp")]
    last = [re.findall(f" ({flag})", game)[-1] for flag in (r"-O\w", r"-g\w?", "-[DU]NDEBUG")]
    assert last == ["-O0", "-g0", "-UNDEBUG"]
    assert "-DTABLERULES_ASSERTIONS" in game
    assert "cmake_pch" in game
