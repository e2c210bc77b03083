"""The NuGet package, with each platform's native library."""

import shutil

from comparing import check_digests
from dist import library, third_party
from dist.release import HOST, OUT, ROOT, WORK, Platform, Trial
from processes import expect_equal, run, variables

QUIET = ("--disable-build-servers", "--configuration=Release")


def build(platforms: list[Platform]) -> None:
    folder = WORK / "runtimes"
    shutil.rmtree(folder, ignore_errors=True)
    first, *others = platforms
    for platform in others:
        built = library.install(platform) / platform.library
        third_party.copy(built, folder / platform.name / "native" / built.name)
    folder.mkdir(exist_ok=True)
    notices = folder / third_party.NOTICES
    linked = ("Boost", "fmt", "nlohmann_json", *third_party.RUNTIMES)
    notices.write_text(third_party.notices(*linked), "utf-8")
    given = {
        "NativeRuntime": first.name,
        "NativeLibrary": library.install(first) / first.library,
        "Runtimes": folder,
        "Notices": notices,
    }
    properties = (f"-p:{name}={value}" for name, value in given.items())
    run("dotnet", "pack", ROOT / "capi/dotnet", *QUIET, "--output", OUT, *properties)


def try_out(platforms: list[Platform], trial: Trial) -> None:
    """Publishes a program for each platform. The SDK's trial runs the libraries that they get."""
    project = trial.scratch / "digest"
    with variables(NUGET_PACKAGES=str(trial.scratch / "packages")):
        run("dotnet", "new", "console", "--no-restore", "--no-update-check", "--output", project)
        shutil.copy(ROOT / "tests/install/digest/Digest.cs", project / "Program.cs")
        shutil.copy(ROOT / "capi/dotnet/nuget.config", project)
        run("dotnet", "add", project, "package", "TableRules", "--source", OUT)
        for platform in platforms:
            folder = trial.scratch / platform.name
            portable = ("--runtime", platform.name, "--no-self-contained", "-p:UseAppHost=false")
            run("dotnet", "publish", project, *QUIET, *portable, "--source", OUT, "-o", folder)
            built = library.install(platform) / platform.library
            same = (folder / built.name).read_bytes() == built.read_bytes()
            expect_equal(f"{platform.name} is published with its own library", same, True)
    if HOST in platforms:
        program = trial.scratch / HOST.name / "digest.dll"
        check_digests(trial.native, "the NuGet package", "dotnet", program)


def make(platforms: list[Platform], trial: Trial) -> None:
    build(platforms)
    try_out(platforms, trial)
