"""The NuGet package as its users get it: packed, installed from a folder into projects outside the
checkout, and run on .NET and on Mono."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "capi/dotnet"
TOOL = os.environ["TABLERULES"]
BUILD = Path(os.environ["TABLERULES_BUILD"])
LIBRARY = BUILD / "lib/libtablerules.so"
HEARTS = BUILD / "tests/generate/hearts.so"
ASSEMBLY = "TableRules.Net.dll"
FROZEN = ["Frozen", "FrozenAt1_1", "FrozenAt1_2"]

# Nothing goes to the network, and no process outlives the test.
QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_CLI_USE_MSBUILD_SERVER": "0",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SKIP_FIRST_TIME_EXPERIENCE": "1",
    "MSBUILDDISABLENODEREUSE": "1",
    "NuGetAudit": "false",
    "UseSharedCompilation": "false",
}
# Compilers that run for seconds gain nothing from profiling, and analysis is the lint's job.
QUICK = {"DOTNET_TieredPGO": "0", "DOTNET_gcServer": "0", "RunAnalyzers": "false"}
NUGET_CONFIG = """<configuration>
  <packageSources><clear /><add key="local" value="feed" /></packageSources>
</configuration>
"""


class Workshop:
    """A folder outside the checkout, with a package cache of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = {**os.environ, **QUIET, **QUICK}
        self.environment["DOTNET_CLI_HOME"] = str(folder / "home")
        self.environment["NUGET_PACKAGES"] = str(folder / "packages")
        self.environment["PYTHONPATH"] = str(BUILD / "python")
        self.environment["HEARTS_MODULE"] = str(HEARTS)
        self.environment["CHESS_MODULE"] = str(BUILD / "python/tablerules/modules/chess.so")
        self.environment.pop("LD_LIBRARY_PATH", None)
        (folder / "nuget.config").write_text(NUGET_CONFIG)

    def run(self, *command: str | Path, status: int = 0) -> str:
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            check=False,
        )
        assert done.returncode == status, f"{command} failed:\n{done.stdout}{done.stderr}"
        return done.stdout

    def copy(self, *paths: str) -> None:
        for path in paths:
            shutil.copytree(ROOT / path, self.folder / path, dirs_exist_ok=True)

    def build(self, project: str, *options: str) -> Path:
        self.run("dotnet", "build", project, "-c", "Release", "-m:1", *options)
        return self.folder / project / "bin/Release"


def need(program: str, package: str) -> None:
    if shutil.which(program) is None:
        pytest.fail(f"{program} is not on the PATH: install {package}", pytrace=False)


@pytest.fixture(scope="module")
def shop(tmp_path_factory: pytest.TempPathFactory) -> Workshop:
    need("dotnet", "the .NET 8 SDK (dotnet-sdk=8 on conda-forge)")
    made = Workshop(tmp_path_factory.mktemp("dotnet"))
    further = made.folder / "further/win-x64/native"
    further.mkdir(parents=True)
    (further / "tablerules.dll").write_text("stands for another platform's library")
    options = [f"-p:NativeLibrary={LIBRARY}", "-p:Runtimes=further", "-m:1"]
    made.run("dotnet", "pack", SOURCE, "-o", "feed", "--artifacts-path", "artifacts", *options)
    return made


@pytest.fixture(scope="module")
def package(shop: Workshop) -> zipfile.Path:
    version = shop.run(TOOL, "--version").split()[-1]
    return zipfile.Path(shop.folder / f"feed/TableRules.{version}.nupkg")


@pytest.fixture(scope="module")
def checks(shop: Workshop) -> Path:
    """With the types of an outside game, in an assembly of their own."""
    shop.copy("tests/dotnet", "tests/frozen", "tests/networks", "examples/csharp/table")
    into = "tests/dotnet/outside"
    options = ("--language", "csharp", "--into", into, "--module", HEARTS)
    shop.run(sys.executable, "-m", "tablerules.generate", "hearts", *options)
    shop.run(sys.executable, ROOT / "tests/generate/awkward.py", "csharp", into)
    return shop.build("tests/dotnet/checks")


@pytest.fixture(scope="module", params=["dotnet", "mono"])
def runner(request: pytest.FixtureRequest, checks: Path) -> list[str | Path]:
    if request.param == "dotnet":
        return ["dotnet", checks / "net8.0/Checks.dll"]
    need("mono", "Mono (mono-devel on Debian)")
    shutil.copy(next(checks.glob("net8.0/runtimes/linux-*/native/*")), checks / "netstandard2.1")
    return ["mono", checks / "netstandard2.1/Checks.dll"]


def test_every_c_function_is_wrapped() -> None:
    header, _for_learners = (ROOT / "capi/tablerules.h").read_text().split("/* Learners.")
    declared = set(re.findall(r"(tbr_\w+)\(", header))
    sources = [*SOURCE.glob("*.cs"), *SOURCE.glob("Interop/*.cs"), *SOURCE.glob("Typing/*.cs")]
    called = set(re.findall(r"(tbr_\w+)\(", "".join(file.read_text() for file in sources)))
    missing = {name for name in declared - called if not name.endswith("_free")}
    assert missing == {"tbr_cursor_legal"}  # a cursor answers tbr_state_legal, like every query


def test_the_package_holds_both_flavours_and_the_native_libraries(package: zipfile.Path) -> None:
    for framework in ("net8.0", "netstandard2.1"):
        assert (package / "lib" / framework / ASSEMBLY).exists()
        assert "LegalActions" in (package / "lib" / framework / "TableRules.Net.xml").read_text()
    natives = {
        file.name: file.read_bytes()
        for runtime in (package / "runtimes").iterdir()
        for file in (runtime / "native").iterdir()
    }
    assert natives.keys() == {"libtablerules.so", "tablerules.dll"}
    assert natives["libtablerules.so"] == LIBRARY.read_bytes()


@pytest.mark.parametrize(
    "suite", [*FROZEN, "Misuse", "Garbage", "Clients", "Serving", "Typed", "Outside"]
)
def test_suite(shop: Workshop, runner: list[str | Path], suite: str) -> None:
    print(shop.run(*runner, suite))


def test_all_games_play_and_give_the_tools_digests(
    shop: Workshop, runner: list[str | Path]
) -> None:
    digests = dict(re.findall(r"digest (\S+) (\S+)", shop.run(*runner, "Playing")))
    assert list(digests) == [line.split()[0] for line in shop.run(TOOL, "games").splitlines()]
    for game, digest in digests.items():
        report = shop.run(TOOL, "simulate", game, "--games", "20", "--seed", "5", "--json")
        assert digest == json.loads(report)["digest"]


def test_networks_make_the_native_moves(shop: Workshop, runner: list[str | Path]) -> None:
    native = shop.run(sys.executable, "tests/networks/digests.py").splitlines()
    assert re.findall("digest .*", shop.run(*runner, "Networks")) == native


def test_the_assembly_has_every_type_and_no_reflection(shop: Workshop, checks: Path) -> None:
    shop.run("dotnet", checks / "net8.0/Checks.dll", "Compiled")


def test_the_examples_journal_file_resumes_any_journal(shop: Workshop, checks: Path) -> None:
    shop.run("dotnet", checks / "net8.0/Checks.dll", "Journals")


def test_values_of_two_sorts_do_not_mix(shop: Workshop, checks: Path) -> None:
    project = ("tests/dotnet/outside", "-f", "netstandard2.1", "-p:DefineConstants=MISTAKES")
    said = shop.run("dotnet", "build", *project, "-m:1", "--no-restore", status=1)
    lines = (ROOT / "tests/dotnet/outside/Mistakes.cs").read_text().splitlines()
    wrong = {str(number) for number, line in enumerate(lines, 1) if line.endswith("// wrong")}
    assert set(re.findall(r"Mistakes.cs\((\d+),", said)) == wrong != set()


def test_the_first_sample_runs_in_a_fresh_project(shop: Workshop) -> None:
    shop.run("dotnet", "new", "console", "-o", "hello", "--no-restore", "--no-update-check")
    shop.run("dotnet", "add", "hello", "package", "TableRules")
    shutil.copy(ROOT / "examples/csharp/hello/Program.cs", shop.folder / "hello")
    story = shop.run("dotnet", shop.build("hello", "--no-restore") / "net8.0/hello.dll")
    assert re.search(r"^player 0 is dealt \d+$", story, re.MULTILINE)
    assert not re.search(r"player [123] is dealt \d", story)
    assert re.search(r"won by \d.*\n$", story)


def test_the_server_and_its_thin_clients(shop: Workshop) -> None:
    shop.copy("examples/csharp/table")
    story = shop.run("dotnet", shop.build("examples/csharp/table") / "net8.0/Table.dll")
    forged = re.findall(r"seat (\d) is refused: (.*)", story)
    assert [seat for seat, _ in forged] == ["1", "1", "1", "2"]
    assert "is stale" in forged[3][1]
    assert "not in your hand" in forged[0][1]
    assert "not chance's" in forged[1][1]
    assert re.search(r"seat 2 lays a card face down\n(.* face down\n)?  I lay the \d+\n", story)
    assert "the table waits for seat 1, which rejoins" in story
    assert "the server stops, and starts again" in story
    assert story.endswith("the journal replays to the same end: True\n")
