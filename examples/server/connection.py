"""A connection that is dropped when it stalls, however long it takes while it makes progress."""

import asyncio
import socket
from typing import Any

from websockets.asyncio.server import ServerConnection

# The system would otherwise take megabytes on behalf of a client that reads nothing.
SOCKET_BYTES = 1 << 17
LOOKS = 10  # at the backlog, within the time allowed


class Connection(ServerConnection):
    """Pings do not do this, since one waits without limit behind what is not yet sent."""

    def __init__(self, *arguments: Any, patience: float, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.patience = patience

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        own = transport.get_extra_info("socket")
        own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)
        self.watcher = asyncio.create_task(self.drop_when_stalled())

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.watcher.cancel()

    async def drop_when_stalled(self) -> None:
        backlog = stalled = 0
        while stalled < LOOKS:
            await asyncio.sleep(self.patience / LOOKS)
            before, backlog = backlog, self.transport.get_write_buffer_size()
            stalled = stalled + 1 if self.request is None or 0 < before <= backlog else 0
        self.transport.abort()
