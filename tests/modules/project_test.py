"""How tablerules_add_game compiles a module, in its author's project."""

import json
import re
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
