"""Runs Godot on projects that have the addon, as a user who has just copied it in."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ["TABLERULES_BUILD"])
GODOT = BUILD / "godot/godot"
WINDOW = ("--rendering-driver", "opengl3", "--audio-driver", "Dummy")
# Xvfb lacks the first. Debian's release template logs the second for each child of a container.
NOT_OURS = re.compile("V-Sync|nonexistent connection.*callable: ''")
PRESET = """\
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter="{include}"
exclude_filter=""

[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="{processor}"
"""


@dataclass(frozen=True)
class Program:
    command: tuple[str | Path, ...]
    home: Path  # for user:// and the editor's settings

    def run(self, *arguments, window=False, errors=()):
        """Gives what it prints. It must log just those errors, and warn of no leak."""
        program, *rest = self.command
        start = ("xvfb-run", "-a", program, *WINDOW) if window else (program, "--headless")
        folders = {f"XDG_{kind}_HOME": str(self.home) for kind in ("CACHE", "CONFIG", "DATA")}
        done = subprocess.run(
            [*start, "--no-header", *rest, *arguments],
            env=os.environ | folders | {"GODOT_SILENCE_ROOT_WARNING": "1"},
            capture_output=True,
            text=True,
            check=False,
            timeout=120,  # a script that fails never quits
        )
        output = done.stdout + done.stderr
        logged = re.findall(r"(?:ERROR|WARNING): (.*)", output)
        logged = [line for line in logged if not NOT_OURS.search(line)]
        assert (done.returncode, logged) == (0, list(errors)), output
        return done.stdout


@dataclass(frozen=True)
class Project(Program):
    folder: Path

    def export(self, include=""):
        """A release build, in a folder of its own. `include` is the preset's include filter."""
        template = (BUILD / "godot/template").resolve()
        assert template.exists(), "set GODOT_TEMPLATE to the release template for your GODOT"
        processor = os.uname().machine.replace("aarch64", "arm64")
        preset = PRESET.format(include=include, template=template, processor=processor)
        (self.folder / "export_presets.cfg").write_text(preset)
        program = self.folder.with_name("exported") / "game"
        program.parent.mkdir(exist_ok=True)
        self.run("--export-release", "Linux", program)
        return Program((program,), self.home)


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """Copies a project's folder, adds the addon and any further files, and imports it."""
    shared_home = tmp_path_factory.mktemp("home")

    def project(source, *files, home=shared_home):
        folder = shutil.copytree(source, tmp_path_factory.mktemp("godot") / "project")
        addon = shutil.copytree(ROOT / "capi/godot/addon", folder / "addons/tablerules")
        shutil.copytree(BUILD / "godot/addons/tablerules/bin", addon / "bin")
        for file in files:
            shutil.copy(file, folder)
        made = Project((GODOT, "--path", folder), home, folder)
        made.run("--import")
        return made

    return project


@pytest.fixture(scope="session")
def module():
    """The game of Pig, which has no drawing."""
    return BUILD / "tests/godot/pig.so"
