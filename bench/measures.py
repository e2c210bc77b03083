"""Ways to measure. A measure does its work once when called, and gives the work done a second."""

import ctypes
import functools
import json
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyspiel

ROOT = Path(__file__).parents[1]
BUILD = ROOT / "build"
TOOL = BUILD / "bin/tablerules"
SECONDS = 0.05

Measure = Callable[[], float]


def tool(*arguments: object) -> Any:
    return json.loads(subprocess.check_output([TOOL, *map(str, arguments), "--json"]))


def run_case(case: str, build: str) -> dict[str, Any]:
    flags = [f"filter=^{case}$", f"min_time={SECONDS}", "format=json"]
    command = [str(BUILD / f"bench/bench_{build}"), *(f"--benchmark_{flag}" for flag in flags)]
    done = subprocess.run(command, capture_output=True, check=True)
    [result] = json.loads(done.stdout)["benchmarks"]
    if result.get("error_occurred"):
        raise RuntimeError(f"{case}: {result['error_message']}")
    return dict(result)


def ours(case: str, unit: str = "items_per_second", build: str = "portable") -> Measure:
    """One Google Benchmark case, in processor time."""
    return lambda: float(run_case(case, build)[unit])


def command(unit: str, *arguments: object) -> Measure:
    """A command of the tool, by the wall-clock time that it reports."""

    def measure() -> float:
        result = tool(*arguments)
        return float(result[unit] / result["seconds"])

    return measure


@functools.cache
def openspiel_cases() -> ctypes.CDLL:
    """Builds openspiel_cases.cpp against the headers and the library in OpenSpiel's package."""
    module = Path(pyspiel.__file__)
    folders = ["", "open_spiel", "open_spiel/abseil-cpp", "open_spiel/json/include"]
    includes = [f"-isystem{module.parent / folder}" for folder in folders]
    source, library = ROOT / "bench/openspiel_cases.cpp", BUILD / "bench/openspiel_cases.so"
    flags = ["-std=c++17", "-O3", "-DNDEBUG", "-fPIC", "-shared"]
    if not library.exists() or library.stat().st_mtime < max(
        map(os.path.getmtime, [source, module])
    ):
        subprocess.run(["g++", *flags, *includes, source, module, "-o", library], check=True)
    return ctypes.CDLL(str(library))


def openspiel(loop: str, game: str, count: int) -> Measure:
    """A loop of openspiel_cases.cpp, by processor time, as Google Benchmark times ours."""

    def measure() -> float:
        function = getattr(openspiel_cases(), loop)
        function.restype = ctypes.c_int64
        start = time.thread_time()
        return int(function(game.encode(), count)) / (time.thread_time() - start)

    return measure
