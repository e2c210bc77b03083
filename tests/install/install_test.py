"""Uses the library as other projects do: installed, through pkg-config, and as a subproject."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*command, **environment):
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(source, folder, *definitions):
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", *definitions)
    run("cmake", "--build", folder)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", os.environ["TABLERULES_BUILD"], "--prefix", folder / "first")
    return shutil.move(folder / "first", folder / "moved")  # an install can be moved


def test_the_tool_is_installed(prefix):
    assert "turn-the-tide" in run(prefix / "bin/tablerules", "games")


def test_the_headers_build_without_exceptions_rtti_or_fmt(prefix, tmp_path):
    definitions = f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON"
    build(ROOT / "examples/installed", tmp_path, *definitions)
    assert run(tmp_path / "engine").count("steps in 10 games") == 5


@pytest.mark.parametrize("static", [False, True])
def test_a_c_program_builds_through_pkg_config(prefix, tmp_path, static):
    [package] = prefix.glob("**/pkgconfig")
    flags = ["--static"] if static else []
    found = run("pkg-config", "--cflags", "--libs", *flags, "tablerules", PKG_CONFIG_PATH=package)
    source, program = ROOT / "examples/c/game_loop.c", tmp_path / "loop"
    run("cc", "-std=c99", source, *found.split(), *["-static"] * static, "-o", program)
    assert "the game is over" in run(program, "goofspiel", LD_LIBRARY_PATH=package.parent)


def write_project(folder, languages, body):
    heading = f"cmake_minimum_required(VERSION 3.22)\nproject(user {languages})\n"
    (folder / "CMakeLists.txt").write_text(heading + body)


def without(*packages):
    return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]


def own(target):
    """A parent's own target for a library. It leaves a mark on whatever is compiled with it."""
    name = "own_" + re.sub(r"\W+", "_", target)
    return f"""add_library({name} INTERFACE)
        target_compile_definitions({name} INTERFACE {name})
        add_library({target} ALIAS {name})
        """


def marks(folder, source=""):
    entries = json.loads((folder / "compile_commands.json").read_text())
    commands = " ".join(entry["command"] for entry in entries if source in entry["file"])
    return set(re.findall(r"-Down_(\w+)", commands))


@pytest.mark.parametrize("library", ["c", "c_static"])
def test_a_c_project_finds_the_package_without_boost(prefix, tmp_path, library):
    body = f"""find_package(tablerules REQUIRED COMPONENTS c)
        add_executable(loop "{ROOT}/examples/c/game_loop.c")
        target_link_libraries(loop tablerules::{library})"""
    write_project(tmp_path, "C", body)
    build(tmp_path, tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}", *without("Boost"))
    assert "the game is over" in run(tmp_path / "build/loop")


ENGINE = f'add_executable(engine "{ROOT}/examples/installed/engine.cpp")\n'
HEADERS_ONLY = f'set(TABLERULES_HEADERS_ONLY ON)\nadd_subdirectory("{ROOT}" tablerules)\n'


def configure(folder, body, *definitions):
    write_project(folder, "CXX", body)
    run("cmake", folder, "-B", folder / "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *definitions)
    return folder / "build"


def test_the_headers_alone_need_no_fmt_and_can_be_installed(tmp_path):
    others = without("fmt", "nlohmann_json", "CLI11")
    options = "-DTABLERULES_HEADERS_ONLY=ON", "-DTABLERULES_ASSERTIONS=ON"
    build(ROOT, tmp_path / "ours", *options, *others)
    run("cmake", "--install", tmp_path / "ours", "--prefix", tmp_path / "prefix")
    (tmp_path / "user.cpp").write_text('#include "tablerules/core/random.hpp"\n')
    body = """find_package(tablerules REQUIRED COMPONENTS headers)
        add_library(user user.cpp)
        target_link_libraries(user tablerules::headers)"""
    folder = configure(tmp_path, body, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix", *others)
    run("cmake", "--build", folder)
    assert "-DTABLERULES_ASSERTIONS" in (folder / "compile_commands.json").read_text()


@pytest.mark.parametrize("taken", [HEADERS_ONLY, "find_package(tablerules REQUIRED)\n"])
@pytest.mark.parametrize(
    "targets",
    [
        ("Boost::headers", "fmt::fmt-header-only"),
        ("Boost::boost", "fmt::fmt"),
        ("boost_container", "boost_random", "fmt::fmt-header-only"),  # Boost as a subproject
    ],
)
def test_the_headers_use_a_parents_own_targets(prefix, tmp_path, taken, targets):
    body = "".join(map(own, targets)) + taken + ENGINE
    body += "target_link_libraries(engine tablerules::text)"
    folder = configure(tmp_path, body, f"-DCMAKE_PREFIX_PATH={prefix}", "-DTABLERULES_INSTALL=ON")
    assert marks(folder) == {re.sub(r"\W+", "_", target) for target in targets}


@pytest.mark.parametrize(("version", "enough"), [("1_73", False), ("1_100", True)])
def test_boost_may_be_a_bare_folder_of_headers(tmp_path, version, enough):
    (tmp_path / "bare/boost").mkdir(parents=True)
    (tmp_path / "bare/boost/version.hpp").write_text(f'#define BOOST_LIB_VERSION "{version}"\n')
    (tmp_path / "FindBoost.cmake").touch()  # finds nothing, like CMake 4
    body = HEADERS_ONLY + ENGINE + "target_link_libraries(engine tablerules::headers)"
    definitions = f"-DCMAKE_MODULE_PATH={tmp_path}", f"-DBOOST_ROOT={tmp_path}/bare"
    if enough:
        folder = configure(tmp_path, body, *definitions)
        assert f"{tmp_path}/bare" in (folder / "compile_commands.json").read_text()
    else:
        with pytest.raises(AssertionError, match=r"needs Boost 1\.74"):
            configure(tmp_path, body, *definitions)


@pytest.fixture(scope="module")
def parent(tmp_path_factory):
    """The build of a project without C++ that has its own of every library, and of fmt only the
    compiled kind. Building us is slow, so it also asks for all else that is tested below."""
    folder = tmp_path_factory.mktemp("parent")
    shutil.copytree(ROOT / "examples/games/pig", folder / "pig")
    targets = "Boost::headers", "fmt::fmt", "nlohmann_json::nlohmann_json", "CLI11::CLI11"
    body = f"""{"".join(map(own, targets))}
        target_link_libraries(own_fmt_fmt INTERFACE fmt)
        set(ANDROID ON)
        set(TABLERULES_TOOL ON)
        include(FetchContent)
        set(TABLERULES_GAMES goofspiel CACHE STRING "")
        set(TABLERULES_EXTRA_GAMES "pig;{ROOT}/tests/modules/brim" CACHE STRING "")
        FetchContent_Declare(tablerules SOURCE_DIR "{ROOT}")
        FetchContent_MakeAvailable(tablerules)
        add_executable(loop "{ROOT}/examples/c/game_loop.c")
        target_link_libraries(loop tablerules::c_static)"""
    write_project(folder, "C", body)
    build(folder, folder / "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_BUILD_TYPE=None")
    return folder / "build"


def test_a_subproject_adds_a_game_from_outside_the_tree(parent):
    assert "player 1 banks" in run(parent / "loop", "pig")


@pytest.mark.parametrize("fill", ["pile", "list", "set", "map"])
def test_a_game_from_outside_the_tree_is_checked(parent, fill):
    tool = parent / "_deps/tablerules-build/bin/tablerules"
    run(tool, "simulate", "brim", "--set", f"fill={fill}")
    with pytest.raises(AssertionError, match="the game brim has a bug"):
        run(tool, "simulate", "brim", "--set", f"fill={fill}", "--set", "extra=1")


def test_a_subproject_without_a_build_type_is_optimised(tmp_path):
    folder = configure(tmp_path, f'add_subdirectory("{ROOT}" tablerules)')
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        assert " -O3 " in entry["command"], entry["file"]


@pytest.mark.parametrize("asked", ["COMPONENTS heders", "OPTIONAL_COMPONENTS Runtime"])
def test_a_misspelt_component_is_refused(prefix, tmp_path, asked):
    body = f"find_package(tablerules REQUIRED {asked})"
    with pytest.raises(AssertionError, match=f"There is no component {asked.split()[1]}"):
        configure(tmp_path, body, f"-DCMAKE_PREFIX_PATH={prefix}")


def test_the_tool_uses_a_parents_own_targets(parent):
    used = {"Boost_headers", "fmt_fmt", "nlohmann_json_nlohmann_json", "CLI11_CLI11"}
    assert marks(parent, "tablerules_commands") == used
    assert "pig" in run(parent / "_deps/tablerules-build/bin/tablerules", "games")


def test_a_library_for_android_is_aligned_for_16_kb_pages(parent):
    library = parent / "_deps/tablerules-build/lib/libtablerules.so"
    segments = run("readelf", "--program-headers", "--wide", library)
    assert set(re.findall(r"LOAD .* (0x\w+)$", segments, re.MULTILINE)) == {"0x4000"}


def test_the_headers_that_an_archive_carries_come_before_the_systems(tmp_path):
    for package in ("Boost", "fmt"):
        (tmp_path / "carried" / package / "include").mkdir(parents=True)
    body = (
        own("fmt::fmt") + HEADERS_ONLY + ENGINE + "target_link_libraries(engine tablerules::text)"
    )
    folder = configure(tmp_path, body, f"-DTABLERULES_THIRD_PARTY={tmp_path}/carried")
    commands = (folder / "compile_commands.json").read_text()
    assert re.findall(r"carried/(\w+)/include", commands) == ["Boost"]
    assert marks(folder) == {"fmt_fmt"}


@pytest.mark.parametrize("manifest", ["vcpkg.json", "capi/js/package.json"])
def test_the_manifests_have_the_tools_version(manifest):
    version = json.loads((ROOT / manifest).read_text())["version"]
    assert run(os.environ["TABLERULES"], "--version").split()[-1] == version
