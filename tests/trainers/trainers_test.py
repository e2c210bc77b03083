"""Short runs of the examples that need PyTorch. `./dev learn` runs these."""

import re
import subprocess
import sys
from pathlib import Path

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
