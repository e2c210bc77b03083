"""What each viewer has been told so far, for algorithms that need perfect recall."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablerules._native import Recall, Rng, Sampler, State

# An observation, and the action that the viewer then took, if the step was its own.
Sight = tuple[NDArray[np.int16], int | None]


class History:
    """A position and the steps that led to it.

    It never changes, so copies share it. Each link holds the words of its own step alone, so that
    memory grows in line with the game, and makes them only on demand, since most of a search's
    states are never asked for them.

    Attributes:
        before: The history one step back, or None at its root.
        action: The step from there.
    """

    __slots__ = ("_recalls", "_seen", "_told", "action", "before", "position")

    def __init__(
        self,
        position: State,
        told: dict[int, str] | None = None,
        seen: dict[int, list[Sight]] | None = None,
        recalls: dict[int, Recall] | None = None,
    ) -> None:
        self.position = position
        self.before: History | None = None
        self.action = 0
        self._told = told or {}  # at the root, all that came before it
        self._seen = seen
        self._recalls = recalls

    def apply(self, action: int) -> "History":
        """The history one step on."""
        after = History(self.position.apply(action))
        after.before, after.action = self, int(action)
        return after

    def root(self) -> "History":
        """Where it begins."""
        link = self
        while link.before is not None:
            link = link.before
        return link

    def steps(self) -> list[tuple[State, int]]:
        """Each position since the root, with the action that was taken there."""
        return [(before.position, link.action) for before, link in self._links_back()][::-1]

    def told(self, viewer: int) -> str:
        """A line for each of the viewer's own actions, and for each event as the viewer saw it."""
        words = []
        for before, link in self._links_back():
            if viewer not in link._told:
                link._told[viewer] = _tell(before.position, link.action, viewer)
            words.append(link._told[viewer])
        return self.root()._told.get(viewer, "") + "".join(reversed(words))

    def seen(self, viewer: int) -> list[Sight]:
        """What the viewer saw before each step."""
        return (self.root()._seen or {}).get(viewer, []) + [
            (position.observe(viewer), action if position.to_move == viewer else None)
            for position, action in self.steps()
        ]

    def recall(self, viewer: int) -> Recall:
        """What the viewer's events have told it."""
        earlier = (self.root()._recalls or {}).get(viewer)
        recall = Recall(self.position.game, viewer, earlier.events if earlier else [])
        for position, action in self.steps():
            recall.remember(position.events(action, viewer))
        return recall

    def resample(self, viewer: int, rng: Rng, *, with_sights: bool) -> "History":
        """The same for the viewer, with the secrets drawn afresh. The others recall nothing."""
        recall = self.recall(viewer)
        position = Sampler(self.position.view(viewer), recall).draw(rng)
        seen = {viewer: self.seen(viewer)} if with_sights else None
        return History(position, {viewer: self.told(viewer)}, seen, {viewer: recall})

    def _links_back(self) -> Iterator[tuple["History", "History"]]:
        link = self
        while link.before is not None:
            yield link.before, link
            link = link.before

    def __deepcopy__(self, memo: object) -> "History":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since a long game's chain is deeper than pickle can recurse.
        root = self.root()
        actions = [action for _, action in self.steps()]
        return _replay, (root.position, root._told, actions, root._seen, root._recalls)


def _tell(position: State, action: int, viewer: int) -> str:
    own = [f"> {position.game.action_text(action)}"] if position.to_move == viewer else []
    return "".join(f"{line}\n" for line in own + position.event_texts(action, viewer))


def _replay(
    start: State,
    told: dict[int, str],
    actions: list[int],
    seen: dict[int, list[Sight]] | None = None,
    recalls: dict[int, Recall] | None = None,
) -> History:
    history = History(start, told, seen, recalls)
    for action in actions:
        history = history.apply(action)
    return history
