"""Memory for results, which is used again once the caller has let go of it.

A fresh array costs several times as much as filling one. So a call keeps its arrays, and returns
views of them. Whatever is made from a view (a slice, a memoryview, a DLPack capsule, another
library's tensor) keeps a reference to the array, and its reference count tells when all are gone.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray


def _references(arrays: list[NDArray[Any]]) -> list[int]:
    return list(map(sys.getrefcount, arrays))


_ONLY_IN_THE_LIST = _references([np.empty(0)])[0]


def views_of_each(arrays: list[NDArray[Any]]) -> list[int]:
    """How many views there are of each array. Nothing else but the list may refer to them."""
    return [count - _ONLY_IN_THE_LIST for count in _references(arrays)]
