"""The source distribution for pip, with the third-party headers that it needs."""

import shutil
import sys
from pathlib import Path

from dist import third_party
from dist.release import OUT, ROOT, VERSION, WORK, Trial
from processes import expect_equal, run

NAME = f"tablerules-{VERSION}"


def build() -> Path:
    folder = WORK / "sdist"
    shutil.rmtree(folder, ignore_errors=True)
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, ROOT)
    shutil.unpack_archive(folder / f"{NAME}.tar.gz", folder)
    for other in third_party.HEADERS:
        shutil.copytree(third_party.gather() / other, folder / NAME / "third_party" / other)
    return Path(shutil.make_archive(str(OUT / NAME), "gztar", folder, NAME))


def try_out(archive: Path, trial: Trial) -> None:
    """With the system's compiler, on one game, and unoptimised: the rest is the same, but slow."""
    venv, folder = trial.scratch / "venv", trial.scratch / "build"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    settings = [
        f"-Cbuild-dir={folder}",
        "-Ccmake.build-type=None",
        "-Ccmake.define.TABLERULES_GAMES=goofspiel",
    ]
    run(sys.executable, "-m", "pip", "--python", venv, "install", *settings, archive)
    third_party.check_none_borrowed(folder)
    digest = run(venv / "bin/python", ROOT / "tests/install/digest/digest.py", "goofspiel")
    expect_equal("the sdist's digest", digest.decode().strip(), trial.native.digest("goofspiel"))
    run(venv / "bin/tablerules", "perft", "--depth=3", "--suite", *venv.glob("share/*/perft/goof*"))


def make(trial: Trial) -> None:
    try_out(build(), trial)
