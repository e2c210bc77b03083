"""The Python package as its users get it: an sdist, a wheel from that, and pip install."""

import re
import shutil
import subprocess
import sys

import pytest
from install_test import ROOT, run

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir")
WHEEL = (*PIP, "wheel", "--no-deps", "--no-index", "--no-build-isolation")
# One game, unoptimised: this is about what is packed, and the rest is slow to build.
QUICK = ("-Ccmake.define.TABLERULES_GAMES=goofspiel", "-Ccmake.build-type=None")

PROGRAM = """
import pathlib, tablerules
print(tablerules.perft(tablerules.load("goofspiel", cards=3), 6))
print(tablerules.library_path())
print(*{line.split()[-1] for line in open("/proc/self/maps") if "libtablerules" in line})
print(*sorted(path.name for path in tablerules.library_path().parent.glob("*.*")))
"""


# Ray is only imported: ray_test.py says what it takes to start it safely.
EXTRAS = """
import importlib, pkgutil, sys, pettingzoo.test, tablerules
unpublished = {"openspiel", "ray"} if sys.version_info >= (3, 15) else set()
for module in pkgutil.iter_modules(tablerules.__path__):
    if module.name not in unpublished and not module.name.startswith(("lib", "__")):
        importlib.import_module(f"tablerules.{module.name}")
pettingzoo.test.api_test(tablerules.pettingzoo.env("goofspiel", cards=4))
if not unpublished:
    import pyspiel
    game = pyspiel.load_game("tablerules_goofspiel")
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
"""


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, ROOT)
    [archive] = folder.iterdir()
    return archive


@pytest.fixture(scope="module")
def source(sdist, tmp_path_factory):
    """pip's arguments for the unpacked sdist. Its builds share a folder, and so the library."""
    folder = tmp_path_factory.mktemp("source")
    shutil.unpack_archive(sdist, folder)
    [tree] = folder.iterdir()
    return *QUICK, f"-Cbuild-dir={folder}/build", tree


def test_a_wheel_from_the_sdist_carries_the_library_and_the_command(source, tmp_path):
    run(*WHEEL, "--wheel-dir", tmp_path, *source)
    [wheel], site = tmp_path.glob("*.whl"), tmp_path / "site"
    run(*PIP, "install", "--no-deps", "--no-index", "--target", site, wheel)

    printed = run(sys.executable, "-c", PROGRAM, PYTHONPATH=str(site))
    games, carried, loaded, files = printed.splitlines()
    assert games == "216"
    assert loaded == carried
    assert carried.startswith(str(site))
    assert {"py.typed", "_native.pyi", "openspiel.py"} <= set(files.split())
    assert run(site / "bin/tablerules", "games").startswith("goofspiel")
    positions = site / "share/tablerules/perft/goofspiel"
    run(site / "bin/tablerules", "perft", "--depth=2", "--suite", positions)

    # A module finds all that it needs of ours in the package.
    found = f"-Dtablerules_ROOT={site}/tablerules"
    run("cmake", "-S", ROOT / "examples/module", "-B", tmp_path / "nim", found)
    assert (site / "tablerules/include/tablerules/author.hpp").exists()


@pytest.mark.parametrize("python", ["python=3.10", "python"], ids=["oldest", "newest"])
def test_the_extras_install_and_work(source, tmp_path, python):
    assert shutil.which("micromamba"), "this test gets its Pythons with micromamba"
    channel = "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "-qy", "-p", tmp_path / "env", *channel, python, "pip")
    interpreter = tmp_path / "env/bin/python"
    *settings, tree = source
    metadata = (tree / "PKG-INFO").read_text(encoding="utf-8")
    extras = ",".join(re.findall(r"^Provides-Extra: (.+)$", metadata, re.MULTILINE))
    run(interpreter, "-m", "pip", "install", "--no-compile", *settings, f"{tree}[{extras}]")
    assert "Passed API test" in run(interpreter, "-c", EXTRAS)


@pytest.mark.parametrize(("package", "debian"), [("Boost", "libboost-dev"), ("fmt", "libfmt-dev")])
def test_a_source_build_names_the_library_that_it_lacks(sdist, tmp_path, package, debian):
    without = f"-Ccmake.define.CMAKE_DISABLE_FIND_PACKAGE_{package}=ON"
    command = (*WHEEL, without, "--wheel-dir", tmp_path, sdist)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert f"tablerules needs {package}" in done.stderr
    assert debian in done.stderr
