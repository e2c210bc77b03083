"""The manylinux wheels. They share each platform's library, and only the binding is built again."""

import shutil
import sys
from pathlib import Path

from comparing import Tool, check_digests
from dist import library, sdk, third_party
from dist.release import GLIBC, HOST, OUT, ROOT, WORK, Platform, Trial, say, tool
from processes import conda_install, expect_equal, run, variables

BUILT_FOR = ["3.10", "3.11", "3.12"]  # the last has the stable ABI, and serves every later Python
TRIED_ON = [*BUILT_FOR, "newest"]
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
DIGEST = ROOT / "tests/install/digest/digest.py"


def python_home(platform: Platform, version: str) -> Path:
    wanted = "python" if version == "newest" else f"python={version}"
    kind = "linux-64" if platform == HOST else f"linux-{platform.processor}"
    return conda_install(WORK / f"conda/{platform.name}-{version}", f"--platform {kind} {wanted}")


def accepted_tags(platform: Platform) -> list[str]:
    """What pip takes on the oldest glibc that we claim. A wheel that needs a newer is not found."""
    newest = int(GLIBC.removeprefix("2."))
    names = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, newest + 1))]
    return [f"{name}_{platform.processor}" for name in names]


def link_flags(platform: Platform, version: str) -> str:
    """Python may end a thread through the binding's frames, with glibc's unwinder. One that is
    linked in would crash there, so the binding takes libgcc_s, as manylinux allows. And it keeps
    its C++ runtime to itself, as does the chess module, which is linked with these flags too.
    """
    unwinder = python_home(platform, version) / "lib/libgcc_s.so.1"
    return f"{unwinder} -Wl,--version-script={ROOT / 'scripts/dist/binding.map'}"


def build_one(platform: Platform, version: str, folder: Path) -> None:
    say(f"{platform.name}: building the wheel for Python {version}")
    given = library.settings(platform) | {
        "CMAKE_MODULE_LINKER_FLAGS": link_flags(platform, version)
    }
    settings = [f"-Ccmake.build-type={given.pop('CMAKE_BUILD_TYPE')}"]
    settings += [f"-Ccmake.define.{name}={value}" for name, value in given.items()]
    settings += [f"-Cbuild-dir={library.unconfigured(platform)}", "-Cinstall.strip=false"]
    # This machine's Python does the building, and is told what it builds for.
    python = python_home(HOST, version) / "bin/python"
    suffix = f".cpython-{version.replace('.', '')}-{platform.processor}-linux-gnu.so"
    with variables(
        _PYTHON_HOST_PLATFORM=f"linux-{platform.processor}",
        SETUPTOOLS_EXT_SUFFIX=suffix,
        PYTHONPATH=str(backend()),
    ):
        run(python, "-m", "build", "--wheel", "--no-isolation", "-o", folder, *settings, ROOT)


def backend() -> Path:
    """What builds a wheel. It stays in one place, so that zig's cache knows nanobind's sources."""
    folder = WORK / "backend"
    if not folder.exists():
        pinned = ("--constraint", ROOT / "scripts/dist/requirements.txt")
        oldest = ("--python", python_home(HOST, BUILT_FOR[0]) / "bin/python")
        wanted = ("build", "nanobind", "scikit-build-core")
        run(*PIP, *oldest, "install", "--target", folder, *pinned, *wanted)
    return folder


def build(platform: Platform) -> None:
    library.install(platform)
    folder = WORK / platform.name / "wheels"
    shutil.rmtree(folder, ignore_errors=True)
    for version in BUILT_FOR:
        build_one(platform, version, folder)
    for earlier in OUT.glob(f"*_{platform.processor}.whl"):
        earlier.unlink()
    # auditwheel can be given a policy only for this machine's processor, so it finds its own.
    run(tool("auditwheel"), "repair", "--plat=auto", "--wheel-dir", OUT, *folder.iterdir())


def install(platform: Platform, version: str, site: Path) -> list[str | Path]:
    """pip picks the wheel that suits. Gives the command that starts this Python."""
    python: list[str | Path] = [
        *(platform.runner or ()),
        python_home(platform, version) / "bin/python",
    ]
    number = (
        run(*python, "-c", "import sys; print(*sys.version_info[:2], sep='.')").decode().strip()
    )
    say(f"{platform.name}: trying the wheel on Python {number}")
    suited: list[str | Path] = [
        "--python-version",
        number,
        "--only-binary=:all:",
        "--no-compile",
        "--target",
        site,
    ]
    suited += [f"--platform={tag}" for tag in accepted_tags(platform)]
    run(*PIP, "install", *suited, "--no-index", "--no-deps", "--find-links", OUT, "tablerules")
    # pip would hold numpy's oldest Python against the one that runs pip.
    run(*PIP, "install", *suited, "--ignore-requires-python", "numpy")
    return python


def try_out(platform: Platform, trial: Trial) -> None:
    for version in TRIED_ON:
        site = trial.scratch / version
        python = install(platform, version, site)
        with variables(PYTHONPATH=str(site)):
            check_digests(trial.native, "the wheel", *python, DIGEST)
            found = run(*python, DIGEST, "chess").decode().strip()
            expect_equal("the wheel's chess", found, trial.native.digest("chess"))
        sdk.check_perft_suite(Tool(*(platform.runner or ()), site / "bin/tablerules"), site)
    if platform == HOST:
        try_as_a_game_author(trial)


def try_as_a_game_author(trial: Trial) -> None:
    """In a virtual environment: the package's own test of ending threads, and a game's module
    that g++ builds with nothing but the wheel."""
    venv, folder = trial.scratch / "venv", trial.scratch / "nim"
    run(python_home(HOST, TRIED_ON[0]) / "bin/python", "-m", "venv", "--without-pip", venv)
    python = venv / "bin/python"
    install = (*PIP, "--python", python, "install")
    run(*install, "numpy", "pytest", "scikit-build-core")
    run(*install, "--no-index", "--find-links", OUT, "tablerules")
    tests = ROOT / "tests/python/process_test.py"
    run(python, "-m", "pytest", "-p", "no:cacheprovider", "-k", "daemon", tests)

    quick = (f"-Cbuild-dir={folder}", "-Ccmake.build-type=None")
    with variables(CXX="g++"):
        run(*install, "--no-build-isolation", *quick, ROOT / "examples/module")
    third_party.check_none_borrowed(folder)
    [module] = venv.glob("**/tablerules_nim/nim.so")
    through_the_tool = Tool(venv / "bin/tablerules", "--module", module).digest("nim")
    expect_equal("a module's digest", run(python, DIGEST, "nim").decode().strip(), through_the_tool)


def make(platform: Platform, trial: Trial) -> None:
    build(platform)
    try_out(platform, trial)
