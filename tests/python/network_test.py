"""Networks that the library runs: their files, and the bots that they become."""

import json
import os
import pickle
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import tablerules
from tablerules import BadArgumentError, BadSnapshotError, DenseNetwork

TRAINED = Path(__file__).parents[1] / "networks"


def random_layers(game, seed=0, values=1):
    encoding, rng = tablerules.Encoding(game), np.random.default_rng(seed)
    sizes = encoding.feature_size, 12, encoding.action_count + values
    return [
        (rng.normal(0, 0.3, (outputs, inputs)), rng.normal(0, 0.3, outputs))
        for inputs, outputs in pairwise(sizes)
    ]


def added(name, game, seed=0):
    tablerules.add_bot(name, network := DenseNetwork(game, random_layers(game, seed)))
    return network


def logits_of(network, view):
    encoding = tablerules.Encoding(network.game)
    signals = encoding.features(view).astype(float)
    for number, (weights, biases) in enumerate(network.layers):
        signals = weights @ (signals.clip(0) if number else signals) + biases
    return np.where(encoding.mask(view), signals[: encoding.action_count], -np.inf)


def decisions(game, games, bots):
    for number in range(games):
        record = tablerules.Simulation(game, bots=bots).record(number)
        state = record.start
        for action in record.actions:
            if state.to_move >= 0:
                yield state.view(state.to_move)
            state = state.apply(action)


def test_the_manuals_network(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    DenseNetwork.load(TRAINED / "blob-ball.safetensors").save("league.safetensors")

    network = tablerules.DenseNetwork.load("league.safetensors")
    tablerules.add_bot("league", network)
    report = tablerules.simulate(network.game, 20, bots=["league:16", "random"], rotate=True)

    assert report["by_bot"]["league:16"]["rate"] > 0.8


def test_a_stored_network_plays_as_it_did():
    """It fails if the format, the encoding or the rounding changes."""
    network = DenseNetwork.load(TRAINED / "blob-ball.safetensors")
    tablerules.add_bot("stored", network)
    report = tablerules.simulate(network.game, 20, seed=7, bots="stored,random", rotate=True)
    assert (network.hash, report["digest"]) == ("680b4bbf1b123a07", "de6a68664e2561d8")


def test_rounding_changes_under_one_choice_in_a_hundred():
    network = DenseNetwork.load(TRAINED / "blob-ball.safetensors")
    tablerules.add_bot("rounded", network)
    encoding, rng = tablerules.Encoding(network.game), tablerules.Rng(1)
    same = [
        encoding.compact(view, tablerules.choose_action(view, "rounded", rng))
        == logits_of(network, view).argmax()
        for view in decisions(network.game, 40, "rounded,random")
    ]
    assert len(same) > 400
    assert np.mean(same) > 0.99


def test_a_sealed_move_is_drawn_from_the_policy():
    network = DenseNetwork.load(TRAINED / "goofspiel.safetensors")
    tablerules.add_bot("bidder", network)
    view, rng = network.game.start().apply("prize 7").view(0), tablerules.Rng(1)
    odds = np.exp(logits_of(network, view))
    bids = [tablerules.choose_action(view, "bidder", rng) for _ in range(2000)]
    assert len(set(bids)) > 1
    assert np.bincount(bids, minlength=13) / 2000 == pytest.approx(odds / odds.sum(), abs=0.04)


def test_it_plays_every_game_alone_and_with_a_search(game):
    added("any", game)
    for view in list(decisions(game, 1, "random"))[:400:40]:
        for bot in ("any", "any:10"):
            assert view.check(tablerules.choose_action(view, bot, tablerules.Rng(1))) is None


def test_its_search_is_the_guided_search():
    network = DenseNetwork.load(TRAINED / "blob-ball.safetensors")
    tablerules.add_bot("guide", network)
    encoding = tablerules.Encoding(network.game)

    def in_floats(features, masks):
        for number, (weights, biases) in enumerate(network.layers):
            features = (features.clip(0) if number else features) @ weights.T + biases
        return np.exp(features[:, :-1] - features[:, :-1].max(1, keepdims=True)), features[:, -1]

    views = list(decisions(network.game, 4, "guide,easy"))[:60]
    guided = tablerules.GuidedSearch(views, 40, tablerules.Rng(1)).run(in_floats).actions

    def agreement(bot):
        chosen = [tablerules.choose_action(view, bot, tablerules.Rng(1)) for view in views]
        return np.mean(list(map(encoding.compact, views, chosen)) == guided)

    assert agreement("guide:40") > max(agreement("guide"), 0.85)


def test_it_plays_alike_in_a_simulation_by_hand_and_in_a_batch(goofspiel):
    added("alike", goofspiel)
    for bot in ("alike", "alike:8"):
        run = tablerules.Simulation(goofspiel, 3, [bot, "random"])

        def by_hand(view, rng, bot=bot):
            return tablerules.choose_action(view, bot, rng)

        assert run.totals(0, 9, threads=3).digest == run.totals(0, 9).digest
        record = run.record(0)
        hand = tablerules.Simulation(goofspiel, 3, [by_hand, "random"]).record(0)
        assert hand.actions == record.actions
        batch = tablerules.Batch(goofspiel, 1, seed=3, seats=[bot, "agent"], autoreset=False)
        for seat, action in record.steps:
            if seat == 1:
                batch.step([action])
        assert batch.state(0) == record.end


def test_a_checkpoint_meets_its_successor(goofspiel):
    added("old", goofspiel, 1)
    added("new", goofspiel, 2)
    result = tablerules.tournament(goofspiel, 10, bots=["old", "new", "new:4"])
    assert result["ratings"].keys() == {"old", "new", "new:4"}


def test_totals_and_saved_batches_never_mix_two_checkpoints(goofspiel):
    first = added("latest", goofspiel, 1)
    run = tablerules.Simulation(goofspiel, bots="latest,random")
    totals = run.totals(0, 4)
    batch = tablerules.Batch(goofspiel, 8, seed=1, seats="agent,latest")
    saved, pickled = batch.save(), pickle.dumps(batch)
    assert first.hash in totals.to_json()
    assert first.hash in saved

    added("latest", goofspiel, 2)
    later = tablerules.Simulation(goofspiel, bots="latest,random")
    for mix in (
        lambda: totals + later.totals(4, 4),
        lambda: later.report(totals),
        lambda: tablerules.Batch.restore(saved),
    ):
        with pytest.raises(tablerules.Error, match=first.hash):
            mix()
    assert pickle.loads(pickled).save() == batch.save() == saved

    tablerules.add_bot("latest", first)
    assert tablerules.Batch.restore(saved).save() == saved
    assert (totals + run.totals(4, 4)).digest == run.totals(0, 8).digest


def test_a_pickled_simulation_carries_its_network_to_another_process(goofspiel):
    added("carried", goofspiel)
    run = tablerules.Simulation(goofspiel, bots="carried:3,random")
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).totals(0, 5).digest)"
    said = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(run))
    assert int(said) == run.totals(0, 5).digest


@pytest.mark.parametrize(
    "seat",
    [
        lambda game: tablerules.simulate(game, 1, bots="four"),
        lambda game: tablerules.simulate(game, 1, bots=["four:2", lambda *_: 0]),
        lambda game: tablerules.tournament(game, 2, bots=["four", "random"]),
        lambda game: tablerules.Batch(game, 1, seats="agent,four"),
        lambda game: tablerules.Search(
            next(decisions(game, 1, "random")), "four", tablerules.Rng(1)
        ),
    ],
)
def test_another_game_or_other_options_are_refused(goofspiel, seat):
    added("four", goofspiel)
    with pytest.raises(BadArgumentError, match="other options: cards=4, not 5") as raised:
        seat(tablerules.load("goofspiel", cards=5))
    assert raised.value.code == "other-network"
    with pytest.raises(BadArgumentError, match="for goofspiel, not for blob-ball"):
        seat(tablerules.load("blob-ball"))


def test_a_wrong_shape_or_weight_is_named(goofspiel):
    (weights, biases), last = random_layers(goofspiel)
    for layers, fault in [
        ([], "no layers"),
        ([(weights.T, biases), last], r"shape of 0.weight is \[\d+,12\], and must be \[outputs,"),
        ([(weights, biases[1:]), last], r"shape of 0.bias is \[11\], and must be \[12\]"),
        (random_layers(goofspiel, values=3), "4 compact actions, and then 1 value or 2"),
        *(
            ([(weights, np.full(12, bad)), last], "0.bias holds .* from -1024 to 1024")
            for bad in (1025, -1e300, np.inf, np.nan)
        ),
    ]:
        with pytest.raises(BadArgumentError, match=fault):
            DenseNetwork(goofspiel, layers)
    DenseNetwork(goofspiel, random_layers(goofspiel, values=2))


def test_the_safetensors_package_reads_our_files_and_we_read_its(goofspiel, tmp_path):
    layers = random_layers(goofspiel)
    network = DenseNetwork(goofspiel, layers)
    network.save(ours := tmp_path / "ours.safetensors")
    tensors = safetensors.numpy.load_file(ours)
    assert sorted(tensors) == ["0.bias", "0.weight", "2.bias", "2.weight"]
    assert np.array_equal(tensors["2.weight"], layers[1][0].astype(np.float32))
    with safetensors.safe_open(ours, "numpy") as file:
        metadata = file.metadata()
    assert json.loads(metadata["options"]) == {"players": 2, "cards": 4}

    def theirs(tensors=tensors, **changes):
        return DenseNetwork.load(safetensors.numpy.save(tensors, metadata | changes))

    assert theirs(format="pt") == network == pickle.loads(pickle.dumps(network))
    assert np.array_equal(theirs().layers[1][0], tensors["2.weight"])
    with pytest.raises(BadSnapshotError, match="another encoding of goofspiel"):
        theirs(encoding="1 features, 4 actions, layout 0")
    with pytest.raises(BadSnapshotError, match="must be of float32"):
        theirs({name: array.astype(np.float16) for name, array in tensors.items()})
    with pytest.raises(BadSnapshotError, match="does not say what it plays"):
        DenseNetwork.load(safetensors.numpy.save(tensors))


def test_a_network_keeps_no_array_of_the_callers(goofspiel):
    layers = random_layers(goofspiel)
    network = DenseNetwork(goofspiel, layers)
    layers[0][0][:] = 0
    assert network == DenseNetwork(goofspiel, network.layers) != DenseNetwork(goofspiel, layers)


def test_a_failed_save_keeps_the_last_checkpoint(goofspiel, tmp_path, monkeypatch):
    first = DenseNetwork(goofspiel, random_layers(goofspiel, 1))
    first.save(path := tmp_path / "latest.safetensors")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="latest"):
        DenseNetwork(goofspiel, random_layers(goofspiel, 2)).save(path)
    assert DenseNetwork.load(path) == first
    assert list(tmp_path.iterdir()) == [path]


def test_the_tool_finds_the_game_of_a_chess_network(tmp_path):
    chess = tablerules.load("chess")
    DenseNetwork(chess, random_layers(chess)).save(path := tmp_path / "chess.safetensors")
    command = os.environ["TABLERULES"], "--bot", f"net={path}", "simulate", "chess"
    subprocess.check_output([*command, "--games=1", "--bots=net,random"])
