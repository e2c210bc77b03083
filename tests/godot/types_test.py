"""Generated GDScript, in a project that makes errors of Godot's warnings about types."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
BUILD = Path(os.environ["TABLERULES_BUILD"])
HEARTS = BUILD / "tests/generate/hearts.so"


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(BUILD / "python")}
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("types")
    generate = ("-m", "tablerules.generate", "--language", "gdscript", "--into", folder)
    for game in python("-c", "import tablerules; print(*tablerules.game_names())").split():
        python(*generate, game)
    python(*generate, "hearts", "--module", HEARTS)
    python(HERE.parent / "generate/awkward.py", "gdscript", folder)
    return sorted(folder.iterdir())


def blanks_as_null(data):
    """The classes have no null, so the script prints their stand-ins for it as null."""
    return json.loads(json.dumps(data).replace(': ""', ": null"))


def test_it_passes_gdlint(scripts):
    python("-m", "gdtoolkit.linter", *scripts)


def test_the_classes_hold_what_the_dictionaries_do(project, scripts):
    said = project(HERE / "types", HEARTS, *scripts).run("--script", "check.gd")
    assert re.match(r"seat \d plays the queen\nplay QS\n", said)
    assert said.endswith("compiled: true\n")
    pairs = [json.loads(line) for line in said.splitlines() if line.startswith("[")]
    assert len(pairs) > 3000
    for data, typed in pairs:
        assert typed == blanks_as_null(data)
