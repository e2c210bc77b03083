"""One game and those who play or watch it. It knows no rule, and no network."""

import asyncio
import copy
import json
import logging
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from messages import RefusalError, Seat

import tablerules
from tablerules import CHANCE, REFEREE, SPECTATOR, JournalFile, Record, Rng

STAND_IN = "normal"
GUESTS_FOR_A_LINK = 32
MILLISECONDS_AT_A_TIME = 2  # between which the other rooms have their turn
PATIENCE = 5  # the seconds that bots may think in full, between two moves of people
HURRIED = 0.04  # and then the seconds for each move

Json = dict[str, Any]


@dataclass(eq=False)
class Guest:
    viewer: int
    send: Callable[[Json], None]


def play_chance(record: Record) -> None:
    while (state := record.end).to_move == CHANCE:
        record.append(state.random_action(Rng.secure()))


def bare_journal(record: Record) -> str:
    """Its steps in the order that the clients know, without the notes, which are the server's."""
    bare = Record(record.start)
    for seat, action in record.steps:
        bare.append(action, seat)
    return bare.journal()


class Room:
    def __init__(self, journal: JournalFile) -> None:
        self.journal = journal
        self.record = copy.deepcopy(journal.record)  # what the disk has, and so guests may hear of
        self.saving = asyncio.Lock()
        self.is_closed = False
        setup = json.loads(dict(self.record.notes)["x-room"])
        self.seats = [Seat(**seat) for seat in setup["seats"]]
        self.chance = Seat(**setup["chance"]) if "chance" in setup else None
        self.timeout: float | None = setup["timeout"]
        self.viewers: dict[str, int] = setup["viewers"]  # by the hash of a key
        self.guests: list[Guest] = []
        self.turns: dict[int, asyncio.Task[None]] = {}  # by seat, a bot's move or a running clock
        self.gone: set[int] = set()  # they have left, and their time has run out since
        people = {index for index, seat in enumerate(self.seats) if not seat.bot}
        people |= {CHANCE} if self.chance else set()
        self.hurry_at = time.monotonic() + PATIENCE
        self.awaited = set() if any(map(self.record.ticket, people)) else people
        self.start_turns()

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
        about = {
            "seats": [asdict(seat) for seat in self.seats],
            "chance": self.chance and {"name": self.chance.name},
            "timeout": self.timeout,
        }
        guest.send(self.news(guest.viewer, 0) | about | {"type": "table", "viewer": guest.viewer})
        if self.present != before:
            self.tell(others, self.record.step_count)

    def leave(self, guest: Guest) -> None:
        before = self.present
        self.guests.remove(guest)
        if self.present != before:
            self.tell(self.guests, self.record.step_count)

    def close(self) -> None:
        self.is_closed = True
        self.start_turns()

    def bot_in(self, seat: int) -> str | None:
        return None if seat == CHANCE else self.seats[seat].bot

    async def draw(self, ticket: int, to_the_end: bool, note: str = "") -> None:
        if ticket != self.record.ticket(CHANCE):
            raise RefusalError("stale-ticket", "that draw has been made")
        if self.record.end.to_move != CHANCE:
            raise RefusalError("not-your-turn", "there is nothing to draw now")
        await self.move(
            CHANCE, self.record.end.random_action(Rng.secure()), ticket, note, to_the_end
        )

    async def move(
        self, seat: int, action: int | str, ticket: int, note: str = "", draws_on: bool = False
    ) -> None:
        async with self.saving:
            self.journal.record.append(action, seat, ticket=ticket, note=note)
            since = self.record.step_count
            try:
                if draws_on or not self.chance:
                    play_chance(self.journal.record)
                await asyncio.to_thread(self.journal.save)
            except Exception:
                self.journal.record = copy.deepcopy(self.record)
                asyncio.get_running_loop().call_soon(self.start_turns)
                raise
            self.record.append(action, seat, note=note)
            for _, luck in self.journal.record.steps[since + 1 :]:
                self.record.append(luck)
        if not self.bot_in(seat):
            self.hurry_at = time.monotonic() + PATIENCE
        self.stop_turn(seat)
        self.tell(self.guests, since)

    def tell(self, guests: list[Guest], since: int) -> None:
        for guest in guests:
            guest.send(self.news(guest.viewer, since))
        self.start_turns()

    def news(self, viewer: int, since: int) -> Json:
        """All that a client ever learns of the game comes from here."""
        record = self.record
        steps = enumerate(record.steps[since:], since)
        end = record.end
        eyes = REFEREE if viewer == CHANCE else viewer  # the dealer sees every secret
        news = {
            "type": "update",
            "since": since,
            "events": record.events(eyes, since),
            "view": end.view(eyes).to_json(),
            "ticket": None if viewer == SPECTATOR else record.ticket(viewer),
            "present": self.present,
            "stand_ins": sorted({seat for at, (seat, _) in steps if record.step_note(at)}),
            "record": bare_journal(record) if end.is_over else None,
        }
        if viewer == CHANCE:
            draws = zip(end.legal_actions(CHANCE), end.weights(CHANCE), strict=True)
            news["offered"] = [[end.game.action_text(each), weight] for each, weight in draws]
        return news

    def start_turns(self) -> None:
        """Clocks stand until everybody has come, and while nobody is kept waiting."""
        if self.saving.locked():  # a turn must not be stopped in mid-save, and `move` calls again
            return
        clocks_run = self.timeout and self.present and not self.awaited
        end = self.record.end
        waiting = [CHANCE] if end.to_move == CHANCE else end.waiting_for
        due = {seat for seat in waiting if not self.is_closed and (self.bot_in(seat) or clocks_run)}
        for seat in self.turns.keys() - due:
            self.stop_turn(seat)
        for seat in due - self.turns.keys():
            self.turns[seat] = asyncio.create_task(self.take_turn(seat))

    def stop_turn(self, seat: int) -> None:
        if turn := self.turns.pop(seat, None):
            turn.cancel()

    async def take_turn(self, seat: int) -> None:
        bot = self.bot_in(seat)
        if not bot and seat not in self.gone:
            await asyncio.sleep(self.timeout or 0)
            self.gone |= {seat}.difference(self.present)
        try:
            await self.play_bot(seat, bot)
        except RuntimeError as error:  # a bug in a module's game
            logging.error("%s: %s", self.journal.path.name, error)

    async def think(self, seat: int, bot: str) -> int:
        view, recall = self.record.end.view(seat), self.record.recall(seat)
        search = tablerules.Search(view, bot, Rng.secure(), recall)
        end = max(self.hurry_at, time.monotonic() + HURRIED)
        while search.run_for(MILLISECONDS_AT_A_TIME) and time.monotonic() < end:
            await asyncio.sleep(0)
        return search.best()

    async def play_bot(self, seat: int, bot: str | None) -> None:
        action = None if seat == CHANCE else await self.think(seat, bot or STAND_IN)
        note = "" if bot else "stand-in"
        while True:
            try:
                if action is None:
                    return await self.draw(self.record.ticket(seat), True, note)
                return await self.move(seat, action, self.record.ticket(seat), note)
            except OSError as error:
                logging.warning("cannot save a bot's move, and will try again: %s", error)
                await asyncio.sleep(5)
