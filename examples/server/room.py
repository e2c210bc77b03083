"""One game and those who play or watch it. It knows no rule, and no network."""

import asyncio
import json
import logging
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from journal import Journal
from messages import RefusalError, Seat

import tablerules
from tablerules import CHANCE, SPECTATOR

STAND_IN = "normal"
GUESTS_FOR_A_LINK = 32
ITERATIONS_AT_A_TIME = 16  # between which the other rooms have their turn

Json = dict[str, Any]


@dataclass(eq=False)
class Guest:
    viewer: int
    send: Callable[[Json], None]


class Room:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        setup = json.loads(dict(self.record.notes)["x-room"])
        self.seats = [Seat(**seat) for seat in setup["seats"]]
        self.timeout: float | None = setup["timeout"]
        self.viewers: dict[str, int] = setup["viewers"]  # by the hash of a key
        self.rng = tablerules.Rng.secure()
        self.guests: list[Guest] = []
        self.turns: dict[int, asyncio.Task[None]] = {}  # by seat, a bot's move or a running clock
        self.gone: set[int] = set()  # they have left, and their time has run out since
        people = {index for index, seat in enumerate(self.seats) if not seat.bot}
        self.awaited = set() if any(map(self.record.ticket, people)) else people
        with journal.saving():
            self.play_chance()
        self.start_turns()

    @property
    def record(self) -> tablerules.Record:
        return self.journal.record

    @property
    def present(self) -> list[int]:
        return sorted({guest.viewer for guest in self.guests} - {SPECTATOR})

    def join(self, guest: Guest) -> None:
        if sum(other.viewer == guest.viewer for other in self.guests) >= GUESTS_FOR_A_LINK:
            raise RefusalError("room-full", "too many are using this link")
        others, before = list(self.guests), self.present
        self.guests.append(guest)
        self.awaited.discard(guest.viewer)
        self.gone.discard(guest.viewer)
        about = {"seats": [asdict(seat) for seat in self.seats], "timeout": self.timeout}
        guest.send(self.news(guest.viewer, 0) | about | {"type": "table", "viewer": guest.viewer})
        if self.present != before:
            self.tell(others, self.record.step_count)

    def leave(self, guest: Guest) -> None:
        before = self.present
        self.guests.remove(guest)
        if self.present != before:
            self.tell(self.guests, self.record.step_count)

    def move(self, seat: int, action: int | str, ticket: int, note: str = "") -> None:
        since = self.record.step_count
        with self.journal.saving():
            self.record.append(action, seat, ticket=ticket, note=note)
            self.play_chance()
        self.stop_turn(seat)
        self.tell(self.guests, since)

    def play_chance(self) -> None:
        while (state := self.record.end).to_move == CHANCE:
            self.record.append(state.random_action(self.rng))

    def tell(self, guests: list[Guest], since: int) -> None:
        for guest in guests:
            guest.send(self.news(guest.viewer, since))
        self.start_turns()

    def news(self, viewer: int, since: int) -> Json:
        """All that a client ever learns of the game comes from here."""
        record = self.record
        steps = enumerate(record.steps[since:], since)
        return {
            "type": "update",
            "since": since,
            "events": record.events(viewer, since),
            "view": record.end.view(viewer).to_json(),
            "ticket": None if viewer == SPECTATOR else record.ticket(viewer),
            "present": self.present,
            "stand_ins": sorted({seat for at, (seat, _) in steps if record.step_note(at)}),
        }

    def start_turns(self) -> None:
        """Clocks stand until everybody has come, and while nobody is kept waiting."""
        clocks_run = self.timeout and self.present and not self.awaited
        due = {seat for seat in self.record.end.waiting_for if self.seats[seat].bot or clocks_run}
        for seat in self.turns.keys() - due:
            self.stop_turn(seat)
        for seat in due - self.turns.keys():
            self.turns[seat] = asyncio.create_task(self.take_turn(seat))

    def stop_turn(self, seat: int) -> None:
        if turn := self.turns.pop(seat, None):
            turn.cancel()

    async def take_turn(self, seat: int) -> None:
        bot = self.seats[seat].bot
        if not bot and seat not in self.gone:
            await asyncio.sleep(self.timeout or 0)
            self.gone |= {seat}.difference(self.present)
        view, recall = self.record.end.view(seat), self.record.recall(seat)
        search = tablerules.Search(view, bot or STAND_IN, self.rng, recall)
        while search.run(ITERATIONS_AT_A_TIME):
            await asyncio.sleep(0)
        while True:
            try:
                note = "" if bot else "stand-in"
                return self.move(seat, search.best(), self.record.ticket(seat), note)
            except OSError as error:
                logging.warning("cannot save a bot's move, and will try again: %s", error)
                await asyncio.sleep(5)
