"""The rooms, each a journal in one folder, and the keys to them."""

import asyncio
import fcntl
import hashlib
import json
import logging
import os
import secrets
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from messages import Create, RefusalError
from room import Json, Room, play_chance

import tablerules

# How long an empty room is safe from making way for a new one, in seconds since its last step.
KEPT_WHEN_OVER = 3600
KEPT_UNFINISHED = 7 * 86400


def hashed(key: str) -> str:
    """Only this is stored or compared, so a journal opens no seat, and timing tells of no key."""
    return hashlib.sha256(key.encode()).hexdigest()


def deals_and_plays(wanted: Create) -> bool:
    """Names are all that the server knows of people."""
    names = {seat.name.strip().casefold() for seat in wanted.seats if not seat.bot}
    return wanted.chance is not None and wanted.chance.name.strip().casefold() in names


def is_stale(room: Room) -> bool:
    kept = KEPT_WHEN_OVER if room.record.end.is_over else KEPT_UNFINISHED
    return not room.guests and time.time() - room.journal.path.stat().st_mtime > kept


def reopen(path: Path) -> Room:
    journal = tablerules.JournalFile(path)
    if (setup := dict(journal.record.notes).get("x-room")) is None:
        raise LookupError("it has no note x-room")
    if journal.record.end.to_move == tablerules.CHANCE and "chance" not in json.loads(setup):
        play_chance(journal.record)  # a crash cut a deal short
        journal.save()
    return Room(journal)


class Lobby:
    def __init__(self, folder: Path, most_rooms: int) -> None:
        self.games = tablerules.game_names()  # Python can also load chess, which the page lacks
        self.folder = folder
        self.most_rooms = most_rooms
        self.rooms: list[Room] = []
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OSError(f"another server is using {folder}") from None
        for path in sorted(folder.glob("*.txt")):
            try:
                self.rooms.append(reopen(path))
            except (OSError, ValueError, LookupError, TypeError) as error:
                logging.warning("%s is not a room's journal, and is left alone: %r", path, error)

    def find(self, key: str) -> tuple[Room, int]:
        """The room that a key opens, and to which viewer."""
        digest = hashed(key)
        for room in self.rooms:
            if digest in room.viewers:
                return room, room.viewers[digest]
        raise RefusalError("bad-key", "this link leads to no table")

    async def create(self, wanted: Create, is_awaited: Callable[[], bool]) -> Json:
        """Unless its links go to someone who awaits them, it leaves no room and costs none."""
        try:
            game = tablerules.Game(wanted.game, wanted.options)
        except tablerules.Error as error:
            raise RefusalError("bad-room", str(error)) from None
        if game.name not in self.games:
            raise RefusalError("bad-room", f"this table has no {game.name}")
        if len(wanted.seats) != game.players:
            raise RefusalError("bad-room", f"this game has {game.players} seats")
        if game.facts.has_secrets and deals_and_plays(wanted):
            raise RefusalError("bad-room", "the dealer sees every secret, so holds no other seat")
        self.room_to_replace()

        keys = [None if seat.bot else secrets.token_urlsafe(16) for seat in wanted.seats]
        spectator = secrets.token_urlsafe(16)
        viewers = {hashed(key): seat for seat, key in enumerate(keys) if key}
        dealer = secrets.token_urlsafe(16) if wanted.chance else None
        setup: Json = {
            "seats": [asdict(seat) for seat in wanted.seats],
            "timeout": wanted.timeout,
            "viewers": viewers | {hashed(spectator): tablerules.SPECTATOR},
        }
        record = tablerules.Record(game.start())
        if wanted.chance and dealer:
            setup["chance"] = asdict(wanted.chance)
            setup["viewers"][hashed(dealer)] = tablerules.CHANCE
        record.add_note("x-room", json.dumps(setup))
        if not dealer:
            play_chance(record)
        path = self.folder / f"{game.name}-{secrets.token_hex(8)}.txt"
        journal = await asyncio.to_thread(tablerules.JournalFile, path, record)
        try:
            if not is_awaited():
                raise RefusalError("not-saved", "the connection has closed")
            if old := self.room_to_replace():  # others may have come meanwhile
                old.journal.path.unlink()
                self.remove(old)
        except Exception:
            path.unlink()
            raise
        self.rooms.append(Room(journal))
        return {"type": "created", "keys": keys, "chance": dealer, "spectator": spectator}

    def room_to_replace(self) -> Room | None:
        """None if there is a free place."""
        if len(self.rooms) >= self.most_rooms:
            for deleted in [room for room in self.rooms if not room.journal.path.exists()]:
                self.remove(deleted)
        if len(self.rooms) < self.most_rooms:
            return None
        if room := next(filter(is_stale, self.rooms), None):
            return room
        raise RefusalError("too-many-rooms", "this server has no room for another table")

    def remove(self, room: Room) -> None:
        room.close()
        self.rooms.remove(room)
