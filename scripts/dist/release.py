"""What a release is made for, and where."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from comparing import Tool
from processes import conda_install, run

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "build/dist"
WORK = ROOT / "build/packaging"
[VERSION] = re.findall(r"tablerules VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))
GLIBC = "2.28"


@dataclass(frozen=True)
class Platform:
    name: str  # as .NET has it
    target: str  # as zig has it
    library: str
    runner: tuple[str, ...] | None  # None where nothing here can run it
    suffix: str = ""

    @property
    def processor(self) -> str:
        return self.target.split("-")[0]


QEMU = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")
HOST = Platform("linux-x64", f"x86_64-linux-gnu.{GLIBC}", "lib/libtablerules.so", ())
PLATFORMS = [
    HOST,
    Platform("linux-arm64", f"aarch64-linux-gnu.{GLIBC}", "lib/libtablerules.so", QEMU),
    Platform("win-x64", "x86_64-windows-gnu", "bin/tablerules.dll", ("wine",), ".exe"),
    Platform("osx-arm64", "aarch64-macos.13.0", "lib/libtablerules.dylib", None),
    Platform("osx-x64", "x86_64-macos.13.0", "lib/libtablerules.dylib", None),
]


@dataclass(frozen=True)
class Trial:
    native: Tool  # what every package must agree with
    scratch: Path  # an empty folder outside the checkout


def say(message: str) -> None:
    print(message, flush=True)


def tool(name: str) -> Path:
    """A program from requirements.txt."""
    return Path(sys.executable).with_name(name)


def python_package(name: str) -> Path:
    found = run(sys.executable, "-c", f"import {name}; print({name}.__path__[0])")
    return Path(found.decode().strip())


def gcc() -> Path:
    """The prefix of a g++ for the oldest glibc. It is the release that the rules are tuned with:
    under 12.4, a random game of Blob Ball is a quarter slower."""
    prefix = conda_install(WORK / "conda/gcc", f"gxx_impl_linux-64=12.2 sysroot_linux-64={GLIBC}")
    for specs in prefix.glob("lib/gcc/*/*/specs"):  # which put the prefix on every search path
        specs.write_text(re.sub(r"%\{!static:-rpath [^}]*\}", "", specs.read_text()))
    return prefix
