"""Runs the programs that build and try other platforms."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class CheckError(Exception):
    pass


def finish(
    *command: str | Path, stdin: bytes = b"", status: int = 0
) -> subprocess.CompletedProcess[bytes]:
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, input=stdin, capture_output=True, check=False)
    except FileNotFoundError:
        raise CheckError(f"{words[0]} was not found; see docs/platforms.md") from None
    if done.returncode != status:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise CheckError(f"{' '.join(words)} ended with status {done.returncode}\n{said}")
    return done


def run(*command: str | Path, stdin: bytes = b"", status: int = 0) -> bytes:
    return finish(*command, stdin=stdin, status=status).stdout


def cmake(*arguments: str | Path) -> None:
    """Fails on any warning: CMake's own, the compiler's or the linker's."""
    done = finish("cmake", *arguments)
    said = (done.stdout + done.stderr).decode(errors="replace")
    if re.search(r"warning:|CMake (Deprecation )?Warning", said):
        raise CheckError(f"the build warns:\n{said}")


def expect_equal(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise CheckError(f"{what}:\n  found    {found!r}\n  expected {expected!r}")


@contextmanager
def variables(**values: str) -> Iterator[None]:
    before = os.environ.copy()
    os.environ.update(values)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def conda_install(prefix: Path, packages: str) -> Path:
    if not (prefix / "conda-meta/history").exists():
        print(f"installing {packages} in {prefix}", flush=True)
        channel = ("--override-channels", "--channel", "conda-forge")
        run("micromamba", "create", "-qy", "-p", prefix, *channel, *packages.split())
    return prefix


@contextmanager
def conda(prefix: Path, packages: str) -> Iterator[None]:
    conda_install(prefix, packages)
    with variables(CONDA_PREFIX=str(prefix), PATH=f"{prefix}/bin:{os.environ['PATH']}"):
        yield


@contextmanager
def wine(prefix: Path) -> Iterator[None]:
    """A Wine of our own, which does not offer to fetch Mono and Gecko."""
    prefix.mkdir(parents=True, exist_ok=True)
    settings = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    with variables(WINEPREFIX=str(prefix), LC_ALL="C.UTF-8", **settings):  # for file names
        # Its server is started apart from our pipes, which it would otherwise hold open.
        quiet = subprocess.DEVNULL
        subprocess.run(["wineserver", "--persistent=60"], stdout=quiet, stderr=quiet, check=False)
        subprocess.run(["wineboot"], stdout=quiet, stderr=quiet, check=False)
        try:
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)
