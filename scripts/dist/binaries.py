"""Reads a built library, which is all that can be done here with those for macOS."""

import re
import sys
from pathlib import Path

from dist.release import GLIBC, ROOT, Platform
from processes import CheckError, expect_equal, run

FORMATS = {
    "linux-x64": "elf64-x86-64",
    "linux-arm64": "elf64-littleaarch64",
    "win-x64": "COFF-x86-64",
    "osx-arm64": "Mach-O arm64",
    "osx-x64": "Mach-O 64-bit x86-64",
}
# What every Linux, Windows 10 and macOS has.
SYSTEM_LIBRARY = re.compile(
    r"(lib(c|m|dl|pthread)|ld-linux-[\w-]+)\.so\.\d"
    r"|(kernel32|shell32|api-ms-win-crt-[\w-]+)\.dll"
    r"|/usr/lib/libSystem\.B\.dylib",
    re.IGNORECASE,
)
# zig's linker cannot hide libc++'s weak operators new and delete, nor two marks of its own, nor
# the type information of the exceptions that Boost.Container declares visible.
UNHIDDEN_ON_MACOS = re.compile(
    r"_Z(n[wa]m|d[la]Pvm?)(St11align_val_t)?|__dso_handle|_mh_dylib_header"
    r"|_ZT[IS]N5boost9container(9exception|9bad_alloc|12length_error)E"
)


def find(pattern: str, *command: str | Path) -> list[str]:
    return re.findall(pattern, run(*command).decode(), re.MULTILINE)


def format_of(file: Path) -> str:
    [found] = find(r"^Format: (.+)$", "llvm-readobj", file)
    return found


def check_portable(platform: Platform, file: Path) -> None:
    """The file is for this platform, and needs nothing that would have to be installed."""
    expect_equal(f"the format of {file}", format_of(file), FORMATS[platform.name])
    needed = find(r"^  (\S+)$", "llvm-readobj", "--needed-libs", file)
    others = [name for name in needed if not SYSTEM_LIBRARY.fullmatch(name)]
    own_name = file.name.replace("libtablerules.", "libtablerules.1.")
    itself = [f"@rpath/{own_name}"] if file.suffix == ".dylib" else []
    if platform.name.startswith("osx") and file.suffix == ".so":  # opened by path, not by its name
        itself = find(r"^(\S+\.so)$", "llvm-objdump", "--macho", "--dylib-id", file)
    expect_equal(f"what {file} needs", others, itself)
    if platform.name.startswith("linux"):
        minors = find(r"GLIBC_2\.(\d+)", "llvm-readobj", "--version-info", file)
        if (newest := max(map(int, minors))) > int(GLIBC.split(".")[1]):
            raise CheckError(f"{file} needs glibc 2.{newest}")
        folders = find(r"R(?:UN)?PATH .*[\[:](/.*)\]", "llvm-readobj", "--dynamic-table", file)
        expect_equal(f"this machine's folders on the search path of {file}", folders, [])
    elif platform.name == "osx-arm64":  # where nothing runs without a signature
        signed = find("LC_CODE_SIGNATURE", "llvm-objdump", "--macho", "--private-headers", file)
        expect_equal(f"the signatures of {file}", len(signed), 1)


def exports(library: Path) -> set[str]:
    if library.suffix == ".dll":
        exported = find(r"Name: (\w+)$", "llvm-readobj", "--coff-exports", library)
    elif format_of(library).startswith("Mach-O"):
        exported = find(r"^0x\w+ +_?(\S+)", "llvm-objdump", "--macho", "--exports-trie", library)
        exported = [name for name in exported if not UNHIDDEN_ON_MACOS.fullmatch(name)]
    else:
        exported = find(r" [^A] (\w+)", "llvm-nm", "--dynamic", "--defined-only", library)
    return set(exported)


def check_exports(library: Path) -> None:
    declared = run(sys.executable, ROOT / "scripts/abi", "list").decode().split()
    odd = exports(library) ^ {*declared}
    expect_equal(f"exported by {library} or declared, not both", odd, set())
