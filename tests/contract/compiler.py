"""The build's own compiler, for tests that only ask whether code compiles."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = [word for word in os.environ["TABLERULES_COMPILE"].split("|") if word]


def diagnostics(source, *flags):
    """What the compiler says of `source`: nothing, if it compiles without a warning."""
    done = subprocess.run(
        [*COMMAND, "-std=c++20", "-fsyntax-only", *flags, "-x", "c++", "-"],
        input=source,
        env=os.environ | {"LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0 or done.stderr
    return done.stderr
