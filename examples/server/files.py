"""The table's files as HTTP responses, compressed once for every browser that takes them so."""

import asyncio
import functools
import gzip
import mimetypes
import re
from http import HTTPStatus
from pathlib import Path

from websockets import Headers, Request, Response

TAKES_GZIP = re.compile(r"(^|,)\s*gzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


async def serve_file(file: Path, ask: Request) -> Response:
    if not any(map(TAKES_GZIP.search, ask.headers.get_all("Accept-Encoding"))):
        return document(file.name, await asyncio.to_thread(file.read_bytes))
    status = file.stat()
    body = await asyncio.to_thread(compressed, file, (status.st_mtime_ns, status.st_size))
    response = document(file.name, body)
    response.headers["Content-Encoding"] = "gzip"
    return response


@functools.lru_cache(maxsize=64)
def compressed(file: Path, _version: object) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


def document(name: str, body: bytes) -> Response:
    headers = {
        "Content-Type": mimetypes.guess_type(name)[0] or "application/octet-stream",
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
        "Connection": "close",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)
