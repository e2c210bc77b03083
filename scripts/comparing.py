"""Checks that another build plays as the native one does."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from processes import expect_equal, run

SEED = ("--seed", "7")
NETWORKS = {"blob-ball": ("--set=width=5", "--set=length=5", "--set=max-turns=40"), "goofspiel": ()}


class Tool:
    """The tablerules command of one platform."""

    def __init__(self, *command: str | Path) -> None:
        self.command = command

    def __call__(self, *arguments: str | Path, stdin: bytes = b"") -> bytes:
        return run(*self.command, *arguments, stdin=stdin)

    def result(self, *arguments: str | Path) -> dict[str, object]:
        fields = json.loads(self(*arguments, "--json"))
        return {key: fields[key] for key in ("games", "steps", "digest", "nodes") if key in fields}

    def games(self) -> list[str]:
        return [game["name"] for game in json.loads(self("games", "--json"))]

    def digest(self, game: str) -> object:
        """Of the games that tests/cross/digest.c plays."""
        return self.result("simulate", game, *SEED, "--games=20")["digest"]

    def record(self, game: str, bots: str, folder: Path) -> bytes:
        folder /= f"{game} {bots.replace(':', ' ')}"  # a folder holds one run
        self("simulate", game, *SEED, "--games", "1", "--bots", bots, "--records", folder)
        return (folder / f"{game}-000000.txt").read_bytes()


@dataclass(frozen=True)
class Comparison:
    native: Tool
    other: Tool
    games: list[str]
    build: Path
    scratch: Path

    def expect_same(self, what: str, ask: Callable[[Tool], object]) -> None:
        expect_equal(what, ask(self.other), ask(self.native))


def check_play(both: Comparison, game: str) -> None:
    simulate = ("simulate", game, *SEED, "--threads", "2", "--games")
    both.expect_same("the description", lambda tool: tool("games", game, "--json"))
    both.expect_same("random games", lambda tool: tool.result(*simulate, "200"))
    both.expect_same("bots' games", lambda tool: tool.result(*simulate, "2", "--bots", "mcts:16"))


def check_snapshots(both: Comparison, game: str) -> None:
    """Each platform saves the middle of a game, and the other plays on from that file."""
    header, actions = both.native.record(game, "random", both.scratch).split(b"\n\n")
    lines = actions.splitlines(keepends=True)
    half = header + b"\n" + b"".join(lines[: len(lines) // 2])
    both.expect_same("a view", lambda tool: tool("show", "-", "--player=0", "--json", stdin=half))

    saved = {tool: both.scratch / f"{id(tool)}.json" for tool in (both.native, both.other)}
    for tool, file in saved.items():
        file.write_bytes(tool("show", "-", "--json", stdin=half))
    expect_equal("a snapshot", saved[both.other].read_bytes(), saved[both.native].read_bytes())
    given = {both.native: saved[both.other], both.other: saved[both.native]}
    both.expect_same("playing on", lambda tool: tool.result("simulate", given[tool], "--games=50"))
    both.expect_same("perft", lambda tool: tool.result("perft", given[tool], "--depth=3"))


def check_networks(both: Comparison) -> None:
    for game, settings in NETWORKS.items():
        file = Path(__file__).parents[1] / f"tests/networks/{game}.safetensors"
        words = (f"--bot=net={file}", "simulate", game, *settings, "--games=20", "--bots=net,net:8")
        expect_equal("a network's games", both.other.result(*words), both.native.result(*words))


def check_files(both: Comparison) -> None:
    game = both.games[0]
    folder = both.scratch / "Zoë ゲーム 🎲"
    record = both.other.record(game, "random", folder)
    expect_equal("a record", record, both.native.record(game, "random", both.scratch))
    expect_equal("a record saved again", both.other.record(game, "random", folder), record)
    both.expect_same("a non-ASCII path", lambda tool: tool("replay", next(folder.glob("*/*.txt"))))
    # In UTF-16 these two letters hold the bytes of Ctrl-Z and of CR LF, which text mode acts on.
    wide = ("# \u011a \u0a0d\n" + record.decode()).encode("utf-16")
    both.expect_same("UTF-16 on standard input", lambda tool: tool("replay", "-", stdin=wide))


def check_pipes(both: Comparison) -> None:
    """A pipe is no terminal: it gets no colour, and is not asked its width."""

    def play(tool: Tool) -> bytes:
        save = both.scratch / "saved.txt"
        save.unlink(missing_ok=True)
        return tool(
            "play", "goofspiel", *SEED, "--bots=random", "--save", save, stdin=b"bid 1\nquit\n"
        )

    both.expect_same("play through pipes", play)


def check_tool(both: Comparison) -> None:
    both.expect_same("the list of games", lambda tool: tool("games"))
    for game in both.games:
        check_play(both, game)
        check_snapshots(both, game)
    check_networks(both)
    check_files(both)
    check_pipes(both)


def check_digests(native: Tool, what: str, *program: str | Path) -> None:
    """`program` runs tests/cross/digest.c, or its like in another language."""
    for game in native.games():
        digest = native.digest(game)
        expect_equal(f"{game} through {what}", run(*program, game).decode().strip(), digest)
    refusal = run(*program, "checkers", status=1)
    expect_equal(f"an error from {what}", b'there is no game "checkers"' in refusal, True)
