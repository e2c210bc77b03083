"""What a call has returned never changes, and a copy goes its own way."""

import copy
import itertools
import pickle
import weakref

import numpy as np
import pytest

import tablerules as tr
from tablerules import gymnasium, pettingzoo

HOLDS = {
    "array": lambda array: array,
    "slice": lambda array: array[1:][::2].T,
    "memoryview": memoryview,
    "dlpack": np.from_dlpack,
    "buffer": lambda array: np.frombuffer(array, np.uint8),
}
each_hold = pytest.mark.parametrize("hold", HOLDS.values(), ids=HOLDS)


class Keeper:
    """Holds on to arrays, and remembers what they held."""

    def __init__(self, hold):
        self.hold, self.kept = hold, []

    def keep(self, *arrays):
        self.kept += [(held := self.hold(array), np.array(held)) for array in arrays]

    def check(self):
        assert len(self.kept) > 5
        for held, then in self.kept:
            np.testing.assert_array_equal(held, then)


def play(batch, steps, look):
    for _ in range(steps):
        look(batch.step(batch.observe().masks.argmax(axis=1)))


@each_hold
@pytest.mark.parametrize("field", tr.BatchArrays._fields)
def test_a_batch_never_changes_an_array_that_is_held(goofspiel, hold, field):
    batch, keeper = (
        tr.Batch(goofspiel, 5, seed=1, turn_limit=5 + (field != "truncated")),
        Keeper(hold),
    )
    for _ in range(2):
        play(batch, 7, lambda out: keeper.keep(getattr(out, field)))
        keeper.keep(getattr(batch.reset(), field))
    keeper.check()


@pytest.mark.parametrize("kept", [(), ("rewards",), ("terminated",), ("last_observations",)])
def test_no_result_depends_on_what_is_held(goofspiel, kept):
    batch, whole, copies, held = tr.Batch(goofspiel, 3, seed=1), [], [], []
    play(batch.clone(), 20, whole.append)

    def look(out):
        copies.append([array.copy() for array in out])
        held.extend(getattr(out, name) for name in kept)

    play(batch, 20, look)
    np.testing.assert_equal(copies, [list(out) for out in whole])


def test_a_batch_uses_again_what_has_been_let_go(goofspiel):
    batch, rewards, memory = tr.Batch(goofspiel, 3), [], weakref.WeakValueDictionary()
    out = batch.observe()
    for step in range(20):
        out = batch.step(out.masks.argmax(axis=1))
        rewards.append(out.rewards)
        memory[step] = out.observations.base
    assert len(memory) == 20
    assert len({id(array) for array in memory.values()}) <= 3


def test_what_a_caller_does_to_its_arrays_stays_with_them(goofspiel):
    batch = tr.Batch(goofspiel, 3)
    for _ in range(5):
        masks = batch.observe().masks
        assert masks.flags.writeable
        assert masks.all()
        masks[:] = False
        masks.flags.writeable = False


@each_hold
def test_a_network_may_keep_what_it_is_shown(goofspiel, hold):
    keeper = Keeper(hold)

    def network(features, masks):
        keeper.keep(features, masks)
        return masks, np.zeros(len(masks))

    def lowest(features, masks):
        return network(features, masks)[0].argmax(axis=1)

    tr.simulate(goofspiel, 4, bots=[tr.Policy.searching(network, 8), tr.Policy(lowest)])
    keeper.check()


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_gymnasiums_results_are_the_callers(goofspiel, mode):
    envs, keeper = gymnasium.VectorEnv(goofspiel, 3, autoreset_mode=mode), Keeper(HOLDS["slice"])
    envs.reset()
    for _ in range(9):
        *arrays, info = envs.step(envs.action_masks().argmax(axis=1))
        arrays += [*info.pop("final_info", {}).values(), *info.pop("final_obs", ()), *info.values()]
        assert not any(np.shares_memory(a, b) for a, b in itertools.combinations(arrays, 2))
        keeper.keep(*arrays)
    keeper.check()


def think(search):
    return search.run(40), search.stats()


def guide(search):
    features, masks = search.leaves()
    search.answer(masks, features.mean(axis=1))
    return features.tolist()


def bid(table):
    table.step(int(table.last()[0]["action_mask"].argmax()))
    return table.position


def append(record):
    record.append(record.end.legal_actions()[0])
    return record.journal()


def remember(recall):
    recall.remember(LAB_EVENTS)
    return recall.events


def begun(env):
    env.reset(seed=1)
    return env


GAME = tr.load("goofspiel")
VIEW = GAME.start().apply("prize 3").view(0)
LAB = tr.Simulation(tr.load("jelly-monster-lab", max_turns=6)).record(0)
LAB_EVENTS = LAB.recall(1).events

# How to make each thing that changes, and how to change it.
MUTABLE = {
    "Rng": (lambda: tr.Rng(1), lambda rng: rng.below(2**30)),
    "Record": (lambda: tr.Record(GAME.start()), append),
    "Recall": (lambda: tr.Recall(LAB.end.game, 1), remember),
    "Search": (lambda: tr.Search(VIEW, "mcts:500", tr.Rng(1)), think),
    "secure Search": (lambda: tr.Search(VIEW, "mcts:500", tr.Rng.secure()), think),
    "GuidedSearch": (lambda: tr.GuidedSearch(VIEW, 50, tr.Rng(1)), guide),
    "Batch": (lambda: tr.Batch(GAME, 9), lambda batch: batch.reset().observations.tolist()),
    "Env": (lambda: begun(gymnasium.Env("turn-the-tide")), lambda env: env.reset()[0].tolist()),
    "VectorEnv": (
        lambda: begun(gymnasium.VectorEnv(GAME, 9)),
        lambda envs: envs.step(envs.action_masks().argmax(axis=1))[0].tolist(),
    ),
    "PettingZoo": (lambda: begun(pettingzoo.Env(GAME)), bid),
}


@pytest.mark.parametrize("name", MUTABLE)
def test_a_copy_goes_on_alike_and_apart(name):
    make, change = MUTABLE[name]
    original = make()
    change(original)
    twins = [copy.copy(original), copy.deepcopy(original)]
    if name != "GuidedSearch":
        twins.append(pickle.loads(pickle.dumps(original)))
    expected = [change(original) for _ in range(3)]
    assert expected[0] != expected[1]
    for twin in twins:
        assert [change(twin) for _ in range(3)] == expected
