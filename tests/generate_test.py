"""The generated files are current, and a generator touches no file but its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BUILD = Path(os.environ["TABLERULES_BUILD"])
HEARTS = BUILD / "tests/generate/hearts.so"
FILES = {"csharp": "Hearts.g.cs", "typescript": "hearts.d.ts", "gdscript": "hearts_types.gd"}


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(BUILD / "python")}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True
    )


def generate(game, language, folder, *options):
    arguments = (game, "--language", language, "--into", folder, *options)
    return python("-m", "tablerules.generate", *arguments)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_generated_file_is_current():
    done = python(ROOT / "scripts/generate", "--check")
    assert done.returncode == 0, f"{done.stdout}{done.stderr}run ./dev generate"


def test_a_stale_file_of_each_kind_is_named_and_then_renewed(tmp_path):
    for folder in ("capi", "docs/games", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    names = [
        "capi/dotnet/Generated/Native.g.cs",
        "capi/js/src/generated/games.ts",
        "docs/games/goofspiel.md",
        "capi/python/tablerules/_native.pyi",
    ]
    for name in names:
        with (tmp_path / name).open("a") as file:
            file.write("stale\n")
    done = python(tmp_path / "scripts/generate", "--check")
    assert (done.returncode, done.stdout) == (1, "".join(f"stale: {name}\n" for name in names))
    assert all((tmp_path / name).read_bytes().endswith(b"stale\n") for name in names)

    assert python(tmp_path / "scripts/generate").returncode == 0
    assert all((tmp_path / name).read_bytes() == (ROOT / name).read_bytes() for name in names)

    with (tmp_path / "capi/tablerules.h").open("a") as header:
        header.write("TBR_API void tbr_novel(void);\n")
    assert python(tmp_path / "scripts/generate", "--check").stdout == "stale: capi/tablerules.abi\n"


def test_our_own_classes_are_those_that_a_user_would_get(tmp_path):
    assert generate("blob-ball", "csharp", tmp_path).returncode == 0
    ours = ROOT / "capi/dotnet/Generated/BlobBall.g.cs"
    assert contents(tmp_path) == {tmp_path / ours.name: ours.read_bytes()}


@pytest.mark.parametrize("language", FILES)
def test_it_renews_its_own_file_and_touches_no_other(tmp_path, language):
    folder = tmp_path / "not yet/there"
    done = generate("hearts", language, folder, "--module", HEARTS)
    file = folder / FILES[language]
    assert (done.returncode, done.stdout) == (0, f"{file}\n")
    assert generate("goofspiel", language, folder).returncode == 0
    shutil.copy(file, folder / f"copy of {file.name}")
    before = contents(folder)
    assert len(before) == 3

    # As an editor on Windows would save it.
    file.write_text(file.read_text() + "stale\n", encoding="utf-8-sig", newline="\r\n")
    assert generate("hearts", language, folder, "--module", HEARTS).returncode == 0
    assert contents(folder) == before


@pytest.mark.parametrize("obstacle", ["text", "empty", "another game's", "folder", "link"])
def test_what_is_in_the_way_is_named_and_left(tmp_path, obstacle):
    assert generate("blob-ball", "typescript", tmp_path).returncode == 0
    path = tmp_path / "goofspiel.d.ts"
    {
        "text": lambda: path.write_text("// mine", encoding="utf-16"),
        "empty": path.touch,
        "another game's": lambda: shutil.copy(tmp_path / "blob-ball.d.ts", path),
        "folder": path.mkdir,
        "link": lambda: path.symlink_to("nowhere"),
    }[obstacle]()
    before = contents(tmp_path), path.lstat()
    done = generate("goofspiel", "typescript", tmp_path)
    assert (done.returncode, f"{path} is in the way" in done.stderr) == (1, True)
    assert (contents(tmp_path), path.lstat().st_ino) == (before[0], before[1].st_ino)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("goofspeil", (), "goofspeil"),
        ("goofspiel", ("--module", HEARTS), "has hearts, and no game goofspiel"),
        ("hearts", ("--module", "missing.so"), "missing.so"),
        ("hearts", ("--module", __file__), "generate_test.py"),
        ("goofspiel", ("--into", __file__), "generate_test.py"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, game, options, cause):
    done = generate(game, "csharp", tmp_path / "types", *options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
    assert not list(tmp_path.iterdir())
