"""Short runs of the examples that need PyTorch. `./dev learn` runs these."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
import safetensors.torch
import torch

import tablerules

EXAMPLES = Path(__file__).parents[2] / "examples/python"


def win_rates(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [float(rate) for rate in re.findall(r"wins ([\d.]+)%", done.stdout)]


def test_maskable_ppo_learns_turn_the_tide():
    before, after = win_rates("maskable_ppo.py", "100000")
    assert after > max(before, 25) + 5


def test_alpha_zero_learns_blob_ball(tmp_path):
    plot = tmp_path / "plot.png"
    untrained, *levels = win_rates(
        "alpha_zero.py", "--generations=25", "--games=10", "--plot", plot
    )
    assert untrained >= 40  # until it has learnt to score, nearly every game is a draw
    assert len(levels) == 3
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_the_league_learns_and_its_file_goes_back_to_pytorch(tmp_path):
    file = tmp_path / "league.safetensors"
    settings = "--against", "normal", "random", "--width=24", "--updates=30", "--save", file
    _, rate = win_rates("league.py", "goofspiel", *settings)
    assert rate > 70

    network = tablerules.DenseNetwork.load(file)
    model = runpy.run_path(EXAMPLES / "league.py")["Learner"](network.game, 24).layers
    model.load_state_dict(safetensors.torch.load_file(file))

    game = network.game
    converted = tablerules.DenseNetwork(game, model)
    converted.save(file)

    assert tablerules.DenseNetwork.load(file) == network
    model[1] = torch.nn.Tanh()
    with pytest.raises(tablerules.BadArgumentError, match="Linear, Tanh, Linear"):
        tablerules.DenseNetwork(network.game, model)
