"""dotnet pack finds each platform's library where CMake leaves it, and names it as .NET does."""

import shutil
import zipfile

import pytest
from install_test import ROOT, run


@pytest.mark.parametrize(
    ("runtime", "built", "named", "packed"),
    [
        ("win-x64", "bin/tablerules.dll", False, "tablerules.dll"),
        ("win-arm64", "bin/Release/tablerules.dll", False, "tablerules.dll"),
        ("linux-x64", "lib/libtablerules.so", False, "libtablerules.so"),
        ("android-arm64", "lib/libtablerules.so.1", True, "libtablerules.so"),
        ("osx-arm64", "lib/Release/libtablerules.dylib", False, "libtablerules.dylib"),
        ("maccatalyst-arm64", "lib/libtablerules.dylib", False, "libtablerules.dylib"),
        ("ios-arm64", "capi/libtablerules.a", True, "libtablerules.a"),
        ("browser-wasm", "capi/libtablerules.a", False, "libtablerules.a"),
    ],
)
def test_the_package_holds_the_native_library(tmp_path, runtime, built, named, packed):
    for name in ("capi/dotnet", "docs"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("CMakeLists.txt", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    library = tmp_path / "build" / built
    library.parent.mkdir(parents=True)
    library.write_text(built)

    options = [f"-p:NativeRuntime={runtime}", *[f"-p:NativeLibrary={library}"] * named]
    no_assembly = "-p:NoBuild=true", "-p:IncludeBuildOutput=false", "-p:NoWarn=NU5128"
    command = (
        "dotnet",
        "msbuild",
        tmp_path / "capi/dotnet",
        "-restore",
        "-t:Pack",
        "-nodeReuse:false",
    )
    run(*command, *options, *no_assembly, DOTNET_CLI_TELEMETRY_OPTOUT="1")
    [package] = tmp_path.rglob("*.nupkg")
    assert zipfile.Path(package, f"runtimes/{runtime}/native/{packed}").read_text() == built
