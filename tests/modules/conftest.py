"""Builds the example games, and those written for each release, as their authors would."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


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
def modules(run, prefix, tmp_path_factory):
    """The file of each game's module, by the game's name."""
    source = shutil.copytree(ROOT / "examples/games", tmp_path_factory.mktemp("author") / "games")
    shutil.copytree(ROOT / "tests/frozen/games/showdown", source / "showdown")
    shutil.copytree(ROOT / "tests/frozen/1.1.0/games/stakes", source / "stakes")
    shutil.copytree(ROOT / "tests/contract/peek", source / "peek")
    shutil.copytree(ROOT / "tests/modules/brim", source / "brim")
    with (source / "CMakeLists.txt").open("a") as project:
        for name in ("showdown", "stakes", "peek", "brim"):
            project.write(f"tablerules_add_game({name} {name})\n")
        project.write("target_compile_options(othello PRIVATE -O2)\n")  # for its perft
    flags = "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Wshadow -Werror"
    run(
        "cmake",
        "-S",
        source,
        "-B",
        source / "build",
        "-GNinja",
        f"-DCMAKE_PREFIX_PATH={prefix}",
        "-DCMAKE_BUILD_TYPE=None",  # unoptimised, which is quick to build
        flags,
    )
    run("cmake", "--build", source / "build")
    return {path.stem.replace("_", "-"): path for path in source.glob("build/*.so")}
