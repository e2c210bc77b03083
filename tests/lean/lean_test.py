"""The libraries without exceptions, threads or loading answer as the full ones do."""

import os
import re
import subprocess
from pathlib import Path

import pytest

BUILD = Path(os.environ["TABLERULES_BUILD"]) / "tests/lean"
LEAN = BUILD / "project"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module", autouse=True)
def built():
    source = Path(__file__).with_name("project")
    settings = ("-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-O0", "-DTABLERULES_WERROR=ON")
    run("cmake", "-S", source, "-B", LEAN, "-GNinja", *settings)
    run("cmake", "--build", LEAN, "--parallel", "2")


def test_it_gives_the_same_digests_results_and_refusals():
    full = run(BUILD / "transcript").splitlines()
    assert run(LEAN / "transcript").splitlines() == full
    statuses = {int(match[1]) for line in full if (match := re.match(r"tbr_\w+: (\d+)", line))}
    assert statuses >= {0, 1, 4, 5, 6, 7, 10}


def test_it_needs_no_exceptions_threads_or_loader():
    unwanted = "__cxa_(throw|rethrow|begin_catch)|__gxx_personality|_Unwind|pthread|6thread|dlopen"

    def needs(library):
        return set(re.findall(unwanted, run("nm", "--dynamic", "--undefined-only", library)))

    assert needs(BUILD / "../../lib/libtablerules.so")
    assert not needs(LEAN / "tablerules/lib/libtablerules.so")


def test_it_plays_a_linked_game_and_says_that_it_loads_none():
    refusal, played = run(LEAN / "linked", __file__).splitlines()
    assert "loads no modules" in refusal
    assert played == "nim has moves"
