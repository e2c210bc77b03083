"""A table that deals in secret, loses no move to a crash, and refuses one that is sent twice."""

import os
import tempfile
import time
from pathlib import Path

import tablerules


class Table:
    def __init__(self, path: Path, game: tablerules.Game) -> None:
        self.path = path
        self.rng = tablerules.Rng.secure()
        if path.exists():
            self.record = tablerules.Record.parse(path.read_bytes(), recover=True)
            os.truncate(path, len(self.record.journal().encode()))  # cuts off a torn line
        else:
            self.record = tablerules.Record(game.start())
            self.write(self.record.journal())
        self.play_chance(self.record.step_count)

    def move(self, seat: int, action: str, ticket: int) -> None:
        saved = self.record.step_count
        self.record.append(action, seat, ticket=ticket, note=time.strftime("%H:%M:%S"))
        self.play_chance(saved)

    def undo(self, steps: int) -> None:
        saved = self.record.step_count
        self.record.truncate(steps)
        self.write(self.record.journal(saved))
        self.play_chance(steps)

    def play_chance(self, saved: int) -> None:
        while self.record.end.to_move == tablerules.CHANCE:
            self.record.append(self.record.end.random_action(self.rng))
        self.write(self.record.journal(saved))

    def write(self, lines: str) -> None:
        with self.path.open("ab") as file:
            file.write(lines.encode())
            file.flush()
            os.fsync(file.fileno())


def main(path: Path) -> None:
    game = tablerules.load("goofspiel", players=3)
    Table(path, game).move(2, "bid 7", ticket=0)
    with path.open("ab") as file:
        file.write(b"3. player 0: bid 1")  # a crash, one byte short of "bid 12"

    table = Table(path, game)
    try:
        table.move(2, "bid 7", ticket=0)
    except tablerules.IllegalMoveError as error:
        print(error.code)
    print(table.record.events(0, since=1))
    table.undo(1)
    table.move(2, "bid 8", ticket=1)
    print(tablerules.Record.parse(path.read_bytes()).end == table.record.end)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "table.txt")
