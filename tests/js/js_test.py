"""The npm package as a user meets it: installed offline from its tarball, in a fresh project."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tablerules

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SOURCE = ROOT / "capi/js/src"
BUILD = Path(os.environ["TABLERULES_BUILD"])


def run(folder, *command):
    done = subprocess.run(
        [ROOT / "scripts/js", "run", *command], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    run(
        folder, "npm", "install", "--offline", BUILD / f"js/tablerules-{tablerules.__version__}.tgz"
    )
    for file in (*HERE.glob("*.mjs"), *HERE.glob("*.ts")):
        shutil.copy(file, folder)
    shutil.copytree(ROOT / "tests/networks", folder / "networks")
    return folder


@pytest.mark.parametrize("file", sorted(file.name for file in HERE.glob("*.test.mjs")))
def test_under_node(project, file):
    said = run(project, "node", "--test", "--test-reporter=tap", file)
    assert int(re.search(r"# pass (\d+)", said)[1]) > 1


def test_the_guide_runs_as_it_is_and_bundled(project):
    said = run(project, "node", "guide.mjs")
    assert "wins" in said
    run(project, "esbuild", "guide.mjs", "--bundle", "--format=esm", "--outfile=out/guide.js")
    shutil.copy(project / "node_modules/tablerules/tablerules.wasm", project / "out")
    assert run(project, "node", "out/guide.js") == said


def test_the_types_fit_real_games_and_refuse_mistakes(project):
    module = BUILD / "tests/generate/hearts.so"
    generate = ("-m", "tablerules.generate", "--language", "typescript", "--into", "types")
    run(project, sys.executable, *generate, "hearts", "--module", module)
    run(project, sys.executable, *generate, "goofspiel")  # the package has it too
    run(project, sys.executable, ROOT / "tests/generate/awkward.py", "typescript", "types")
    tablerules.load_module(module)

    lines = ['import type { Catalog } from "tablerules";']
    for name in tablerules.game_names():
        game = tablerules.load(name)
        record = tablerules.Simulation(game, seed=1).record(0)
        middle = record.state_at(record.step_count // 2)
        samples = [
            ("components", game.components),
            ("derived", middle.view(0).derived),
            ("fields", middle.view(0).to_dict()["view"]),
            ("openFields", middle.to_dict()["state"]),
            ("prompt", middle.prompt),
            *(("action", game.action_data(action)) for action in record.actions),
            *(("event", event) for step in record.events(0) for event in step),
        ]
        typed = (
            f'({json.dumps(data)}) satisfies Catalog["{name}"]["{of}"];' for of, data in samples
        )
        lines += dict.fromkeys(typed)
    (project / "samples.ts").write_text("\n".join(lines))
    settings = ("--strict", "--noEmit", "--module", "nodenext", "--target", "es2022")
    files = ("samples.ts", "types.ts", "guide.mjs", *project.glob("types/*"))
    run(project, "tsc", *settings, "--allowJs", "--checkJs", *files)


def test_the_webassembly_is_at_most_a_megabyte_gzipped(project):
    wasm = (project / "node_modules/tablerules/tablerules.wasm").read_bytes()
    assert len(gzip.compress(wasm)) <= 1_000_000


def test_every_c_function_is_wrapped():
    declared = set(re.findall(r"(tbr_\w+)\(", (SOURCE / "generated/native.ts").read_text()))
    sources = "".join(file.read_text() for file in SOURCE.glob("*.ts"))
    # A cursor answers tbr_state_legal, like every query, and the other three answers are in JSON.
    assert declared - set(re.findall(r"c\.(tbr_\w+)", sources)) == {
        "tbr_cursor_legal",
        "tbr_game_payoff",
        "tbr_state_game",
        "tbr_view_game",
    }
