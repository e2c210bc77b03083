"""Long work in slices. The library runs without the GIL, and Python sees Ctrl-C between slices."""

import time
from collections.abc import Iterator

SLICE_SECONDS = 0.05


def slices(total: int, least: int = 1) -> Iterator[int]:
    """Sizes that add up to `total`, fitted so that the caller's loop takes a moment over each."""
    size = least = max(least, 1)
    while total > 0:
        size = min(size, total)
        began = time.perf_counter()
        yield size
        total -= size
        quick = time.perf_counter() - began < SLICE_SECONDS
        size = size * 2 if quick else max(size // 2, least)
