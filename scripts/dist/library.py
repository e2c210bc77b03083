"""Builds the library and the tool, once for each platform."""

import os
from functools import cache
from pathlib import Path

from dist import third_party
from dist.release import HOST, ROOT, WORK, Platform, gcc, python_package, say
from processes import cmake


def toolchain(platform: Platform) -> dict[str, str | Path]:
    if platform == HOST:  # the rules are tuned for g++, and under clang some play a fifth slower
        return {"CMAKE_TOOLCHAIN_FILE": ROOT / "cmake/toolchains/manylinux.cmake", "GCC": gcc()}
    return {
        "CMAKE_TOOLCHAIN_FILE": ROOT / "cmake/toolchains/zig.cmake",
        "ZIG": python_package("ziglang") / "zig",
        "ZIG_TARGET": platform.target,
    }


def settings(platform: Platform) -> dict[str, str | Path]:
    """The wheels are built with these too, and in the same folder, so they share its objects."""
    return toolchain(platform) | {
        "CMAKE_BUILD_TYPE": "None" if "CXXFLAGS" in os.environ else "Release",
        "CMAKE_CXX_COMPILER_LAUNCHER": "",  # zig has a cache of its own
        "CMAKE_BUILD_WITH_INSTALL_RPATH": "ON",  # so that installing edits no binary
        "BUILD_TESTING": "OFF",
        "TABLERULES_WERROR": "ON",
        "TABLERULES_THIRD_PARTY": third_party.gather(),
    }


def definitions(values: dict[str, str | Path]) -> list[str]:
    return [f"-D{name}={value}" for name, value in values.items()]


def unconfigured(platform: Platform) -> Path:
    """The platform's build folder, with its objects and none of its last settings."""
    folder = WORK / platform.name
    (folder / "CMakeCache.txt").unlink(missing_ok=True)
    return folder


def build(platform: Platform, *targets: str, **more: str | Path) -> Path:
    """Gives the build folder. `more` are further settings."""
    folder = unconfigured(platform)
    given = definitions(settings(platform) | more)
    cmake("-S", ROOT, "-B", folder, "-GNinja", "--no-warn-unused-cli", *given)
    cmake("--build", folder, "--parallel", str(os.cpu_count() or 1), "--target", *targets)
    return folder


@cache
def install(platform: Platform) -> Path:
    """Gives a prefix with all but the static libraries, which would need our C++ runtime."""
    say(f"{platform.name}: building the library")
    folder = build(platform, "tablerules_c", "tablerules_tool", CMAKE_INSTALL_LIBDIR="lib")
    prefix = folder / "installed"
    cmake("-E", "rm", "-rf", prefix)
    for component in ("headers", "c", "tool"):
        cmake("--install", folder, "--prefix", prefix, "--component", component)
    return prefix
