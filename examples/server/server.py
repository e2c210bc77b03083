"""Serves the web table, and referees games between friends. The guide is docs/servers.md."""

import argparse
import asyncio
import json
import logging
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path

from connection import Connection
from files import document, serve_file
from lobby import Lobby
from messages import Create, Draw, Join, Message, Move, RefusalError, parse
from room import Guest, Json, Room
from websockets import CloseCode, ConnectionClosed, Request, Response, State
from websockets.asyncio.server import ServerConnection, broadcast, serve

import tablerules

MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 20
BURST = 40
SAVES_AT_A_TIME = 32


class Client:
    """One connection."""

    def __init__(self, lobby: Lobby, connection: ServerConnection) -> None:
        self.lobby = lobby
        self.connection = connection
        self.place: tuple[Room, Guest] | None = None
        self.allowance = float(BURST)
        self.last_heard = time.monotonic()

    async def listen(self) -> None:
        try:
            async for frame in self.connection:
                if self.is_too_quick():
                    await self.connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
                    return
                await self.answer(frame)
        except ConnectionClosed:
            pass
        finally:
            if self.place:
                room, guest = self.place
                room.leave(guest)

    def is_open(self) -> bool:
        return self.connection.state is State.OPEN

    def is_too_quick(self) -> bool:
        before, self.last_heard = self.last_heard, time.monotonic()
        earned = (self.last_heard - before) * MESSAGES_A_SECOND
        self.allowance = min(self.allowance + earned, BURST) - 1
        return self.allowance < 0

    async def answer(self, frame: str | bytes) -> None:
        try:
            await self.obey(parse(frame))
        except (RefusalError, tablerules.IllegalMoveError) as error:
            self.refuse(error.code, str(error))
        except tablerules.Error as error:
            self.refuse("bad-notation", str(error))
        except OSError as error:
            logging.warning("cannot save: %s", error)
            self.refuse("not-saved", "the server could not save that; try again")
        except RuntimeError as error:  # what it says might give a secret away
            logging.error("%s", error)
            self.refuse("broken-game", "the game has a bug, which the server's log names")

    async def obey(self, message: Message) -> None:
        match message, self.place:
            case Create() as wanted, _:
                self.send(await self.lobby.create(wanted, self.is_open))
            case Join(key), None:
                room, viewer = self.lobby.find(key)
                guest = Guest(viewer, self.send)
                room.join(guest)
                self.place = room, guest
            case Join(), _:
                raise RefusalError("bad-message", "this connection has already joined a table")
            case Move(action, ticket), (room, guest) if guest.viewer != tablerules.SPECTATOR:
                await room.move(guest.viewer, action, ticket)
            case Draw(ticket, to_the_end), (room, guest) if guest.viewer == tablerules.CHANCE:
                await room.draw(ticket, to_the_end)
            case Draw(), _:
                raise RefusalError("not-seated", "only chance's seat may ask for a draw")
            case _:
                raise RefusalError("not-seated", "only a player may move")

    def refuse(self, code: str, message: str) -> None:
        self.send({"type": "refused", "code": code, "message": message})

    def send(self, message: Json) -> None:
        """Without waiting, so that a slow client holds nobody up."""
        broadcast([self.connection], json.dumps(message, separators=(",", ":")))


async def route(
    options: argparse.Namespace, connection: ServerConnection, ask: Request
) -> Response | None:
    """The answer to an HTTP request, or None to let it become a WebSocket."""
    name = ask.path.partition("?")[0].removeprefix("/") or "index.html"
    if name == "ws":
        hosts = ask.headers.get_all("Host")
        own = {f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts}
        if not own.issuperset(ask.headers.get_all("Origin")):
            return connection.respond(HTTPStatus.FORBIDDEN, "Another site's page may not play.\n")
        if len(connection.server.connections) >= options.most_connections:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The server is full.\n")
        return None
    if name == "server.json":
        return document(name, b'{"online": true}\n')
    # The name is only compared, and never joined to a path, so none can lead out of the folder.
    for file in options.web.iterdir():
        if file.name == name and file.is_file():
            return await serve_file(file, ask)
    return connection.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")


async def run(options: argparse.Namespace) -> None:
    if not (options.web / "index.html").is_file():
        raise OSError(f"{options.web} has no index.html; build it with ./dev web --build")
    for module in options.module:  # before the rooms are read, since they may be of its game
        tablerules.load_module(module)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SAVES_AT_A_TIME))
    lobby = Lobby(options.rooms, options.most_rooms)
    async with serve(
        lambda connection: Client(lobby, connection).listen(),
        options.host,
        options.port,
        process_request=partial(route, options),
        create_connection=partial(Connection, patience=options.patience),  # type: ignore[arg-type]
        open_timeout=None,  # it would also cut a download off
        write_limit=0,  # so that nothing is closed before all is sent
        max_size=MESSAGE_BYTES,
        compression=None,
        close_timeout=1,
    ) as server:
        host = f"[{options.host}]" if ":" in options.host else options.host
        port = next(iter(server.sockets)).getsockname()[1]
        print(f"serving http://{host}:{port}/", flush=True)
        await server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parser.add_argument("--web", type=Path, default="build/web", help="the table's files")
    parser.add_argument("--rooms", type=Path, default="rooms", help="the folder for journals")
    parser.add_argument(
        "--module", type=Path, action="append", default=[], help="adds its game; it may repeat"
    )
    parser.add_argument("--most-rooms", type=int, default=100, help="the limit on rooms")
    parser.add_argument("--most-connections", type=int, default=500, help="and on WebSockets")
    parser.add_argument(
        "--patience", type=float, default=30, help="seconds before a stalled client is dropped"
    )
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run(parser.parse_args()))
    except (OSError, OverflowError, tablerules.Error) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
