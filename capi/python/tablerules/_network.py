"""Networks that the library runs itself, and their names as bots."""

import json
import math
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablerules import _native
from tablerules._errors import BadArgumentError, BadSnapshotError, UnknownGameError
from tablerules._games import load, start_of
from tablerules._modules import load_announced
from tablerules._native import Game

Floats = NDArray[np.float32]

# The library has the same, but gives no file back for a pickle to carry.
_added: dict[str, "DenseNetwork"] = {}


class DenseNetwork:
    """Linear layers with rectifiers between, over a game's features. It never changes.

    The last layer gives a logit for each compact action, and then the return that the mover can
    expect, or every seat's, clockwise from the mover. `bytes(network)` is its safetensors file.

    Args:
        game: The game, with the options, that it plays.
        layers: A `(weights, biases)` for each layer, with the weights as outputs by inputs. Or a
            PyTorch `Sequential` of `Linear` and `ReLU` in turn.

    Attributes:
        game: As given.
        hash: Sixteen hexadecimal digits that tell its weights from any others.
    """

    def __init__(self, game: Game, layers: Iterable[Any]) -> None:
        metadata = _native.network_metadata(start_of(game).game)
        pairs = _pairs_in(layers) if hasattr(layers, "named_children") else layers
        try:
            self._open(_file_of(metadata, pairs))
        except BadSnapshotError as error:
            raise BadArgumentError(error.message) from None

    def _open(self, file: bytes) -> None:
        try:
            described = _native.describe_network(file)
        except UnknownGameError as error:
            if not load_announced(error.code):
                raise
            described = _native.describe_network(file)
        self._file = file
        self.game = load(described["game"], **described["options"])
        self.hash: str = described["hash"]

    @classmethod
    def load(cls, source: str | os.PathLike[str] | bytes) -> "DenseNetwork":
        """The network in a file, given by its path or its bytes."""
        if not isinstance(source, bytes | bytearray | memoryview):
            with Path(source).open("rb") as file:
                source = file.read((32 << 20) + 1)  # the library refuses any more
        network = cls.__new__(cls)
        network._open(bytes(source))
        return network

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes its file. An earlier checkpoint there is replaced whole, or not at all."""
        target = Path(path).resolve()
        draft = target.with_name(f".network-{secrets.token_hex(8)}")
        try:
            with draft.open("xb") as file:
                file.write(self._file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        finally:
            draft.unlink(missing_ok=True)

    @property
    def layers(self) -> list[tuple[Floats, Floats]]:
        """Each layer's weights and biases, as they were given, and read-only."""
        start = 8 + int.from_bytes(self._file[:8], "little")
        header = json.loads(self._file[8:start])

        def tensor(name: str) -> Floats:
            shape, offset = header[name]["shape"], start + header[name]["data_offsets"][0]
            return np.frombuffer(self._file, "<f4", math.prod(shape), offset).reshape(shape)

        numbers = sorted(int(name[:-5]) for name in header if name.endswith(".bias"))
        return [(tensor(f"{number}.weight"), tensor(f"{number}.bias")) for number in numbers]

    def __bytes__(self) -> bytes:
        return self._file

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DenseNetwork):
            return NotImplemented
        return (self.game, self.hash) == (other.game, other.hash)

    def __hash__(self) -> int:
        return hash(self.hash)

    def __reduce__(self) -> tuple[Any, ...]:
        return DenseNetwork.load, (self._file,)

    def __repr__(self) -> str:
        return f"<DenseNetwork {self.hash} for {self.game.name}>"


def _pairs_in(sequential: Any) -> list[tuple[Any, Any]]:
    modules = list(sequential)
    kinds = [type(module).__name__ for module in modules]
    if kinds != ["Linear", "ReLU"] * (len(kinds) // 2) + ["Linear"]:
        raise BadArgumentError(
            "a Sequential must be Linear and ReLU in turn, and end with Linear; "
            f"this one is {', '.join(kinds)}"
        )
    return [
        (each.weight, np.zeros(each.out_features) if each.bias is None else each.bias)
        for each in modules[::2]
    ]


def _floats_of(numbers: Any) -> Floats:
    if hasattr(numbers, "detach"):  # PyTorch's, on any device
        numbers = numbers.detach().cpu().float().numpy()
    with np.errstate(over="ignore"):  # the library says what is too large
        return np.asarray(numbers).astype("<f4", casting="same_kind")


def _file_of(metadata: dict[str, Any], pairs: Iterable[tuple[ArrayLike, ArrayLike]]) -> bytes:
    """The tensors have the names that a Sequential gives them, so it can load them again."""
    header: dict[str, Any] = {"__metadata__": metadata}
    data = bytearray()
    for index, (weights, biases) in enumerate(pairs):
        for name, array in ("weight", _floats_of(weights)), ("bias", _floats_of(biases)):
            header[f"{2 * index}.{name}"] = {
                "dtype": "F32",
                "shape": array.shape,
                "data_offsets": [len(data), len(data) + array.nbytes],
            }
            data += array.tobytes()
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)  # so that a reader which maps the file finds its floats aligned
    return len(text).to_bytes(8, "little") + text + data


def add_bot(name: str, network: DenseNetwork) -> None:
    """From now on `name` is a bot, and `name:N` one that searches N iterations with the network.

    Without a search it plays its likeliest move, or draws from its policy where moves are sealed.
    A name that is added again means the new network; a batch that has the old one keeps it.
    """
    if not isinstance(network, DenseNetwork):
        raise TypeError(f"expected a DenseNetwork, as from DenseNetwork.load, not {network!r:.60}")
    _native.add_bot(name, bytes(network))
    _added[name.strip().lower()] = network


def networks_named(names: str | Iterable[object]) -> dict[str, DenseNetwork]:
    """The networks among these bots, for a pickle to carry to another process."""
    text = names if isinstance(names, str) else ",".join(n for n in names if isinstance(n, str))
    stems = (name.partition("@")[0].partition(":")[0].strip() for name in text.lower().split(","))
    return {stem: _added[stem] for stem in stems if stem in _added}


def add_bots(networks: Mapping[str, DenseNetwork]) -> None:
    """Adds what `networks_named` gave."""
    for name, network in networks.items():
        if _added.get(name) != network:
            add_bot(name, network)


@contextmanager
def bots_lent(networks: Mapping[str, DenseNetwork]) -> Iterator[None]:
    """As `add_bots`, but names that meant other networks mean those again afterwards."""
    before = networks_named(networks)
    try:
        add_bots(networks)
        yield
    finally:
        add_bots(before)
