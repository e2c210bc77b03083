"""Exact and fast rules for tabletop games.

Begin with `load`. The adapters are imported on their own, since each needs an extra:
`tablerules.gymnasium`, `tablerules.pettingzoo`, `tablerules.openspiel` and `tablerules.ray`.
"""

from tablerules._batch import Batch, BatchArrays, BatchExtras
from tablerules._encoding import Encoding
from tablerules._errors import (
    BadArgumentError,
    BadNotationError,
    BadOptionError,
    BadRecordError,
    BadSnapshotError,
    Error,
    IllegalMoveError,
    NewerFormatError,
    OverLimitError,
    UnknownGameError,
)
from tablerules._games import ObservationField, game_names, library_path, load, observation_layout
from tablerules._guided import GuidedResults, GuidedSearch, Network
from tablerules._journal import JournalFile
from tablerules._modules import load_module
from tablerules._native import (
    CHANCE,
    OVER,
    REFEREE,
    SPECTATOR,
    UNBOUNDED,
    WHOEVER,
    Facts,
    Game,
    Recall,
    Record,
    Rng,
    Sampler,
    State,
    Totals,
    View,
)
from tablerules._native import version as _version
from tablerules._network import DenseNetwork, add_bot
from tablerules._perft import perft
from tablerules._policy import Policy
from tablerules._search import Search, choose_action
from tablerules._simulation import Simulation, simulate
from tablerules._tournament import tournament

__version__ = _version()

__all__ = [
    "CHANCE",
    "OVER",
    "REFEREE",
    "SPECTATOR",
    "UNBOUNDED",
    "WHOEVER",
    "BadArgumentError",
    "BadNotationError",
    "BadOptionError",
    "BadRecordError",
    "BadSnapshotError",
    "Batch",
    "BatchArrays",
    "BatchExtras",
    "DenseNetwork",
    "Encoding",
    "Error",
    "Facts",
    "Game",
    "GuidedResults",
    "GuidedSearch",
    "IllegalMoveError",
    "JournalFile",
    "Network",
    "NewerFormatError",
    "ObservationField",
    "OverLimitError",
    "Policy",
    "Recall",
    "Record",
    "Rng",
    "Sampler",
    "Search",
    "Simulation",
    "State",
    "Totals",
    "UnknownGameError",
    "View",
    "add_bot",
    "choose_action",
    "game_names",
    "library_path",
    "load",
    "load_module",
    "observation_layout",
    "perft",
    "simulate",
    "tournament",
]
