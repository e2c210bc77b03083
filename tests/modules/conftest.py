"""Builds the example games, and those written for each release, as their authors would."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TEST_GAMES = {
    "showdown": "frozen/games",
    "stakes": "frozen/1.1.0/games",
    "snoop": "frozen/1.2.0/games",
    "peek": "contract",
    "brim": "modules",
}


@pytest.fixture(scope="session")
def run():
    def run(*command, status=0, **environment):
        done = subprocess.run(
            command, env=os.environ | environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="session")
def tool(run):
    return lambda *words, status=0: run(os.environ["TABLERULES"], *words, status=status)


@pytest.fixture(scope="session")
def prefix(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", os.environ["TABLERULES_BUILD"], "--prefix", folder)
    return folder


@pytest.fixture(scope="session")
def build(run, prefix):
    """Builds a project, and gives the file of each game's module by the game's name."""

    def build(source, build_type):
        flags = "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Wshadow -Werror"
        settings = f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_BUILD_TYPE={build_type}", flags
        run("cmake", "-S", source, "-B", source / "build", "-GNinja", *settings)
        run("cmake", "--build", source / "build")
        return {path.stem.replace("_", "-"): path for path in source.glob("build/*.so")}

    return build


def add_games(source, names, keywords=""):
    with (source / "CMakeLists.txt").open("a") as project:
        for name in names:
            shutil.copytree(ROOT / "tests" / TEST_GAMES[name] / name, source / name)
            project.write(f"tablerules_add_game({name} {name} {keywords})\n")


@pytest.fixture(scope="session")
def modules(build, tmp_path_factory):
    source = shutil.copytree(ROOT / "examples/games", tmp_path_factory.mktemp("author") / "games")
    add_games(source, TEST_GAMES)
    with (source / "CMakeLists.txt").open("a") as project:
        project.write("target_compile_options(othello PRIVATE -O2)\n")  # for its perft
    return build(source, "None")  # unoptimised, which is quick to build


@pytest.fixture(scope="session")
def drafts(build, tmp_path_factory):
    source = tmp_path_factory.mktemp("drafts")
    opening = (ROOT / "examples/games/CMakeLists.txt").read_text().partition("tablerules_add")[0]
    (source / "CMakeLists.txt").write_text(opening)
    add_games(source, ["stakes", "showdown", "brim"], "DRAFT")
    return build(source, "Release")
