"""The archive for C and C++. It is an install, and also a source tree: C++ has no binary interface
that every compiler shares, so the user's own builds tablerules::runtime and tablerules::c_static.
"""

import shutil
from contextlib import ExitStack
from pathlib import Path

from comparing import Comparison, Tool, check_digests, check_tool
from dist import binaries, library, third_party
from dist.release import HOST, OUT, ROOT, VERSION, WORK, Platform, Trial
from processes import cmake, expect_equal, run, wine

SOURCES = (
    "CMakeLists.txt",
    "LICENSE",
    "cmake",
    "src",
    "capi",
    "examples/games/chess",
    ":!capi/*/*",
    ":!cmake/*/*",
)


def build(platform: Platform) -> Path:
    name = f"tablerules-{VERSION}-{platform.name}"
    folder = WORK / platform.name / name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(library.install(platform), folder, symlinks=True)
    for file in run("git", "-C", ROOT, "ls-files", *SOURCES).decode().splitlines():
        third_party.copy(ROOT / file, folder / file)
    for other in [*third_party.HEADERS, *third_party.RUNTIMES]:
        shutil.copytree(third_party.gather() / other, folder / "third_party" / other)
    kind = "zip" if platform.name.startswith("win") else "gztar"
    return Path(shutil.make_archive(str(OUT / name), kind, folder.parent, name))


def try_out(platform: Platform, archive: Path, trial: Trial) -> None:
    shutil.unpack_archive(archive, trial.scratch)
    [sdk] = trial.scratch.iterdir()
    tool = sdk / f"bin/tablerules{platform.suffix}"
    binaries.check_portable(platform, tool)
    binaries.check_portable(platform, sdk / platform.library)
    binaries.check_exports(sdk / platform.library)
    [chess] = sdk.glob("lib/tablerules/chess.*")
    binaries.check_portable(platform, chess)
    expect_equal(f"{chess} is a module", "tbr_module" in binaries.exports(chess), True)

    # Beside the tool, where Windows finds the DLL.
    given = library.toolchain(platform) | {"CMAKE_RUNTIME_OUTPUT_DIRECTORY": tool.parent}
    build_project(ROOT / "tests/cross", trial.scratch / "digest", sdk, given | {"LIBRARY": "c"})
    if platform.runner is None:
        return
    with ExitStack() as stack:
        if "wine" in platform.runner:
            stack.enter_context(wine(WORK / "wine"))
        other = Tool(*platform.runner, tool)
        check_tool(Comparison(trial.native, other, trial.native.games(), sdk, trial.scratch))
        check_perft_suite(other, sdk)
        program = tool.with_stem("digest")
        check_digests(trial.native, "the SDK's library", *platform.runner, program)
    if platform == HOST:
        try_with_own_compiler(sdk, trial.scratch)


def check_perft_suite(tool: Tool, prefix: Path) -> None:
    folders = sorted(prefix.glob("share/tablerules/perft/*"))
    games = [folder.name.replace("_", "-") for folder in folders]
    expect_equal("the games that have perft positions", games, tool.games())
    tool("perft", "--depth=3", "--suite", *folders)


def build_project(source: Path, folder: Path, sdk: Path, given: dict[str, str | Path]) -> None:
    found = library.definitions(given | {"tablerules_ROOT": sdk})
    cmake("-S", source, "-B", folder, "-GNinja", "--no-warn-unused-cli", *found)
    cmake("--build", folder)
    third_party.check_none_borrowed(folder)


def try_with_own_compiler(sdk: Path, scratch: Path) -> None:
    """Each way to use the SDK from C++, with another compiler and C++ library than built it."""
    compiler: dict[str, str | Path] = {"CMAKE_CXX_COMPILER": "g++"}
    build_project(ROOT / "examples/installed", scratch / "engine", sdk, compiler)
    run(scratch / "engine/engine")

    build_project(ROOT / "examples/module", scratch / "module", sdk, compiler)
    run(sdk / "bin/tablerules", "--module", scratch / "module/nim.so", "check", "nim")

    unoptimised = compiler | {"CMAKE_BUILD_TYPE": "None"}
    build_project(ROOT / "tests/install/subproject", scratch / "subproject", sdk, unoptimised)
    run(scratch / "subproject/save_and_load")


def make(platform: Platform, trial: Trial) -> None:
    try_out(platform, build(platform), trial)
