"""Short runs of the examples that need PyTorch. `./dev learn` runs these."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples/python"


def run(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_maskable_ppo_learns_turn_the_tide():
    printed = run("maskable_ppo.py", "100000")
    before, after = map(float, re.findall(r"wins ([\d.]+)%", printed))
    assert after > max(before, 25) + 5
