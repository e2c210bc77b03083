"""Gathers what our archives carry of others' work: NAME/LICENSE, and for some, NAME/include."""

import json
import re
import shutil
from functools import cache
from pathlib import Path

from dist.release import ROOT, WORK, gcc, python_package
from processes import conda_install, expect_equal, run

# By CMake's name for each: its conda-forge package, and its folder of headers.
HEADERS = {
    "Boost": ("libboost-headers=1.91", "boost"),
    "fmt": ("fmt=12.2", "fmt"),
    "nlohmann_json": ("nlohmann_json=3.12", "nlohmann"),
    "CLI11": ("cli11=2.7", "CLI"),
}
# What zig links in, and where in it the licence is.
ZIG_RUNTIMES = {
    "libcxx": "lib/libcxx/LICENSE.TXT",
    "libcxxabi": "lib/libcxxabi/LICENSE.TXT",
    "libunwind": "lib/libunwind/LICENSE.TXT",
    "glibc": "lib/libc/glibc/LICENSES",
    "mingw-w64": "lib/libc/mingw/COPYING",
    "zig": "LICENSE",
}
RUNTIMES = [*ZIG_RUNTIMES, "gcc"]
NOTICES = "THIRD-PARTY-NOTICES.txt"


def copy(source: Path, target: Path) -> None:
    """Keeps the time, so that gathering again rebuilds nothing."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target)


def boost_headers(include: Path) -> set[str]:
    """Every header that our sources can reach, under any compiler. Boost names some in macros."""
    found: set[str] = set()
    unread = [path for part in ("include", "src", "capi") for path in (ROOT / part).rglob("*pp")]
    while unread:
        text = unread.pop().read_text("latin-1")
        for name in re.findall(r"^\s*#.*?[<\"](boost/[\w/.]+)[>\"]", text, re.MULTILINE):
            if name not in found and (include / name).is_file():
                found.add(name)
                unread.append(include / name)
    return found


def conda_licence(prefix: Path, package: str) -> Path:
    [record] = prefix.glob(f"conda-meta/{package}-[0-9]*.json")
    unpacked = Path(json.loads(record.read_text("utf-8"))["extracted_package_dir"])
    [licence] = unpacked.glob("info/licenses/LICENSE*")
    return licence


@cache
def gather() -> Path:
    packages = " ".join(package for package, _ in HEADERS.values())
    prefix = conda_install(WORK / "conda/headers", f"--no-deps {packages}")
    folder, include = WORK / "third_party", prefix / "include"
    shutil.rmtree(folder, ignore_errors=True)
    for name, (package, headers) in HEADERS.items():
        copy(conda_licence(prefix, package.split("=")[0]), folder / name / "LICENSE")
        if name == "Boost":
            for header in boost_headers(include):
                copy(include / header, folder / name / "include" / header)
        else:
            shutil.copytree(include / headers, folder / name / "include" / headers)
    zig, nanobind = python_package("ziglang"), python_package("nanobind")
    for name, licence in ZIG_RUNTIMES.items():
        copy(zig / licence, folder / name / "LICENSE")
    copy(gcc() / "share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION", folder / "gcc/LICENSE")
    [metadata] = nanobind.parent.glob("nanobind-*.dist-info")
    copy(next(metadata.rglob("LICENSE")), folder / "nanobind/LICENSE")
    robin_map = (nanobind / "ext/robin_map/include/tsl/robin_map.h").read_text("utf-8")
    (folder / "robin_map").mkdir()
    (folder / "robin_map/LICENSE").write_text(robin_map[: robin_map.index("#ifndef")], "utf-8")
    return folder


def notices(*names: str, **more: Path) -> str:
    """The licences of `names`, and those in the files of `more`, as one text."""
    files = {name: gather() / name / "LICENSE" for name in names} | more
    rule = "=" * 80
    return "\n".join(
        f"{rule}\n{name}\n{rule}\n\n{file.read_text('utf-8')}" for name, file in files.items()
    )


def check_none_borrowed(build: Path) -> None:
    """A header that an archive lacked would be taken from this machine, and nobody the wiser."""
    read = run("ninja", "-C", build, "-t", "deps").decode()
    folders = "|".join(folder for _, folder in HEADERS.values())
    borrowed = re.findall(rf"/usr/(?:local/)?include/(?:{folders})/\S+", read)
    expect_equal("headers that were not in the archive", set(borrowed), set())
