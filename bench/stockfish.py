"""Chess perft by the tool and by Debian's Stockfish, each timed in processor time."""

import ctypes
import functools
import subprocess
import time
from dataclasses import dataclass

from measures import ROOT, tool

ENGINE = "/usr/games/stockfish"
SUITE = ROOT / "examples/games/chess/perft.epd"


@dataclass(frozen=True)
class Perft:
    fen: str
    depth: int
    nodes: int

    def rate(self, nodes: int, seconds: float) -> float:
        if nodes != self.nodes:
            raise RuntimeError(f"{self.fen} has {self.nodes} nodes, not {nodes}")
        return nodes / seconds


def standard_positions() -> list[Perft]:
    """The suite's first six, each at the first depth that has ten million nodes."""
    found = []
    for line in [line for line in SUITE.read_text().splitlines() if line[0] != "#"][:6]:
        fen, *stated = line.split(" ;D")
        counts = ([int(word) for word in each.split()] for each in stated)
        found.append(next(Perft(fen, depth, nodes) for depth, nodes in counts if nodes >= 10**7))
    return found


def by_tool(work: Perft) -> float:
    result = tool("perft", "chess", "--position", work.fen, "--depth", work.depth, "--threads", 1)
    return work.rate(result["nodes"], result["seconds"])


class Engine:
    """One process for all the counts, whose clock is read so that its start is left out."""

    def __init__(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([ENGINE], stdin=pipe, stdout=pipe, text=True)
        self.clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(self.clock)):
            raise OSError("Stockfish's processor time cannot be read")

    def ask(self, commands: str, answer: str) -> tuple[str, float]:
        """The rest of the line that starts with `answer`, and the engine's time by then."""
        assert self.process.stdin
        assert self.process.stdout
        print(commands, file=self.process.stdin, flush=True)
        line = next(line for line in self.process.stdout if line.startswith(answer))
        return line.removeprefix(answer), time.clock_gettime(self.clock.value)


engine = functools.cache(Engine)


def by_engine(work: Perft) -> float:
    _, start = engine().ask(f"position fen {work.fen}\nisready", "readyok")
    nodes, end = engine().ask(f"go perft {work.depth}", "Nodes searched:")
    return work.rate(int(nodes), end - start)
