"""A table that deals in secret, loses no move to a crash, and refuses one that is sent twice."""

import tempfile
import time
from pathlib import Path

import tablerules


class Table:
    def __init__(self, path: Path, game: tablerules.Game) -> None:
        if path.exists():
            self.journal = tablerules.JournalFile(path)
        else:
            self.journal = tablerules.JournalFile(path, tablerules.Record(game.start()))
        self.record = self.journal.record
        self.rng = tablerules.Rng.secure()
        self.play_chance()

    def move(self, seat: int, action: str, ticket: int) -> None:
        self.record.append(action, seat, ticket=ticket, note=time.strftime("%H:%M:%S"))
        self.play_chance()

    def play_chance(self) -> None:
        while self.record.end.to_move == tablerules.CHANCE:
            self.record.append(self.record.end.random_action(self.rng))
        self.journal.save()

    def undo(self, seat: int) -> bool:
        kept = self.record.fair_undo(seat)
        if kept is None or any(mover != seat for mover, _ in self.record.steps[kept:]):
            return False
        self.record.truncate(kept)
        self.journal.save()
        return True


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
    table.undo(2)
    table.move(2, "bid 8", ticket=1)
    print(tablerules.Record.parse(path.read_bytes()).end == table.record.end)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "table.txt")
