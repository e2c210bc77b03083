"""TableMatch, TableBoard and the tutorial's project. The checks are in nodes/*_test.gd."""

import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
NODES = HERE / "nodes"
TUTORIAL = HERE.parents[1] / "examples/godot/tutorial"
# Time passes by frames and not by the clock, so that animations cost nothing. The limit ends a run
# whose script never began.
FAST = ("--fixed-fps", "10", "--quit-after", "50000")


def drive(made, script):
    """Adds a script to the project's main scene, as an autoload."""
    with (made.folder / "project.godot").open("a") as settings:
        settings.write(f'\n[autoload]\n\nRobot="*res://{script}"\n')
    return made


def passes(program, *arguments, window=False):
    output = program.run(*FAST, "--language", "en", "--", *arguments, window=window)
    assert output.endswith("passed\n"), output
    return output


@pytest.fixture(scope="module")
def match(project):
    made = project(NODES)
    shutil.copy(HERE.parent / "networks/goofspiel.safetensors", made.folder / "league.safetensors")
    return drive(made, "match_test.gd")


@pytest.fixture(scope="module")
def board(project):
    return drive(project(NODES), "board_test.gd")


def checks_in(script):
    """Its public functions that take no argument."""
    names = re.findall(r"^func ([a-z]\w+)\(\)", script.read_text("utf-8"), re.M)
    assert names
    return pytest.mark.parametrize("check", names)


@checks_in(NODES / "match_test.gd")
def test_the_match(match, check):
    passes(match, check)


@checks_in(NODES / "board_test.gd")
def test_the_board(board, check):
    passes(board, check)


@pytest.mark.parametrize(
    ("game", "ways"),
    [
        ("blob-ball", "button piece"),
        ("goofspiel", "piece"),
        ("jelly-monster-lab", "button piece"),
        ("primordial-soup", "button piece shortcut"),
        ("turn-the-tide", "piece"),
    ],
)
def test_clicks_play_a_game_to_its_end(board, game, ways):
    assert f"by {ways}\n" in passes(board, "whole_game", game)


def test_a_module_without_a_drawing_is_played_by_buttons(board, module):
    assert "by button\n" in passes(board, "whole_game", "pig", module)


def test_the_board_paints_its_text(board, tmp_path):
    passes(board, "pictures", tmp_path, window=True)
    assert len(list(tmp_path.glob("*.png"))) == 5


def test_the_tutorial_plays_when_exported(project):
    assert len((TUTORIAL / "main.gd").read_text("utf-8").splitlines()) < 20
    made = project(TUTORIAL, NODES / "robot.gd", NODES / "board_test.gd")
    passes(drive(made, "board_test.gd").export(), "tutorial", "primordial-soup")
