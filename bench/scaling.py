"""What ten times the work costs in time and in memory."""

import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from measures import TOOL

BATCH = """
import sys, tablerules
batch = tablerules.Batch(tablerules.load("turn-the-tide"), int(sys.argv[1]), seed=0)
out = batch.observe()
for _ in range(100):
    out = batch.step(out.masks.argmax(axis=1))
"""


def childrens_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost(command: Sequence[object]) -> tuple[float, float]:
    """Seconds of processor time, and peak megabytes."""
    start = childrens_time()
    # GNU time, because a child of this process would count our memory as its own.
    done = subprocess.run(["time", "-f%M", *map(str, command)], capture_output=True, check=True)
    return childrens_time() - start, int(done.stderr.split()[-1]) / 1024


def long_record(folder: Path, turns: int) -> Path:
    """A game of Blob Ball in which nobody can lift, so that it lasts all its turns."""
    path = folder / f"{turns}.txt"
    there = "move j1 d2\nmove q1 e2\nmove k1 f2\nmove j1 d8\nmove q1 e8\nmove k1 f8\n"
    back = there.replace("2\n", "1\n").replace("8\n", "9\n")
    path.write_text(f"game: blob-ball\nmax-turns: {turns}\n" + (there + back) * (turns // 4))
    return path


def rows(repeats: int) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        records = [long_record(Path(folder), turns) for turns in (1_000, 10_000)]
        jobs: dict[str, tuple[list[object], Sequence[object]]] = {
            "simulate, 20,000 and 200,000 games": (
                [TOOL, "simulate", "turn-the-tide", "--games"],
                (20_000, 200_000),
            ),
            "100 steps of a batch from Python, 4,000 and 40,000 games": (
                [sys.executable, "-c", BATCH],
                (4_000, 40_000),
            ),
            "reading records of 3,000 and 30,000 steps": ([TOOL, "show"], records),
        }
        for work, (command, sizes) in jobs.items():
            rounds = [[cost([*command, size]) for size in sizes] for _ in range(repeats)]
            small, large = (sum(spent for spent, _ in side) for side in zip(*rounds, strict=True))
            memory = ", ".join(f"{megabytes:.0f} MB" for _, megabytes in rounds[-1])
            yield [work, f"{large / small:.1f}", memory]
