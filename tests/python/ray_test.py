"""Simulation on a Ray cluster of the test's own, which reaches nothing beyond loopback."""

import os
import runpy
import signal
import tempfile
from pathlib import Path
from unittest import mock

import pytest

import tablerules

# Ray reads these when it is imported. Without the first, it finds the machine's address by aiming
# a socket at a public DNS server, and listens there; despite its name, it holds on Linux too.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"

import ray

import tablerules.ray


@pytest.fixture(scope="module", autouse=True)
def cluster():
    assert not ray._private.ray_constants.ENABLE_RAY_CLUSTER, "Ray was imported too early"
    # Even with the dashboard and usage reports off, Ray's API server asks cloud metadata addresses
    # where it runs, and no setting stops that. Tasks do not need the server.
    no_server = mock.patch("ray._private.node.Node.start_api_server")
    with no_server, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        ray.init(
            address="local",
            num_cpus=2,
            num_gpus=0,
            resources={"TPU": 0},  # a TPU that it found would send it to the metadata address too
            include_dashboard=False,
            object_store_memory=100 << 20,
            _node_ip_address="127.0.0.1",
            _temp_dir=folder,
        )
        assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
        yield
        ray.shutdown()


def test_the_report_is_that_of_one_machine(game):
    arguments = {"games": 21, "seed": 3, "first": 100}
    assert tablerules.ray.simulate(game, **arguments) == tablerules.simulate(game, **arguments)


@pytest.mark.parametrize("games", [0, 3, 40])
def test_bots_and_a_start_position_reach_the_workers(goofspiel, games):
    start = goofspiel.start().apply("prize 2")
    arguments = {"games": games, "bots": ["mcts:20", "random"], "rotate": True}
    done = []
    report = tablerules.ray.simulate(start, tasks=7, progress=done.append, **arguments)
    assert report == tablerules.simulate(start, **arguments)
    assert sum(done) == games


def test_each_checkpoint_of_a_network_reaches_the_workers(goofspiel):
    encoding = tablerules.Encoding(goofspiel)
    for biases in ([9, 6, 3, 0, 0], [0, 3, 6, 9, 0]):
        layer = [[0] * encoding.feature_size] * 5, biases
        tablerules.add_bot("latest", tablerules.DenseNetwork(goofspiel, [layer]))
        arguments = {"games": 20, "bots": "latest,latest:4"}
        report = tablerules.ray.simulate(goofspiel, tasks=4, **arguments)
        assert report == tablerules.simulate(goofspiel, **arguments)


def fatal_bots(graves, deaths):
    driver = os.getpid()

    class Fatal(list):
        """Bots that kill the first workers to read them, in the middle of their tasks."""

        def __iter__(self):
            if os.getpid() != driver and len(list(graves.iterdir())) < deaths:
                (graves / str(os.getpid())).touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return super().__iter__()

    return Fatal(["mcts:5", "random"])


def test_workers_that_keep_dying_change_nothing(goofspiel, tmp_path):
    report = tablerules.ray.simulate(goofspiel, 500, bots=fatal_bots(tmp_path, 4), tasks=1)
    assert len(list(tmp_path.iterdir())) == 4  # one more than Ray allows of itself
    assert report == tablerules.simulate(goofspiel, 500, bots="mcts:5,random")


def test_a_range_that_fails_for_good_loses_no_other(goofspiel, tmp_path, monkeypatch):
    monkeypatch.setattr(tablerules.ray, "_RETRIES", 0)
    with pytest.raises(ray.exceptions.WorkerCrashedError) as raised:
        tablerules.ray.simulate(goofspiel, 80, bots=fatal_bots(tmp_path, 1), tasks=8)
    run, totals = tablerules.Simulation(goofspiel, bots="mcts:5,random"), raised.value.totals
    assert len(raised.value.missing) < 8
    for first, count in raised.value.missing:
        totals += run.totals(first, count)
    assert totals.to_json() == run.totals(0, 80).to_json()
    with pytest.raises(tablerules.BadArgumentError, match="counted twice"):
        raised.value.totals + run.totals(0, 80)


def test_bad_arguments_are_raised_as_they_are(goofspiel):
    with pytest.raises(tablerules.BadArgumentError, match="no bot"):
        tablerules.ray.simulate(goofspiel, 5, bots="clever")
    with pytest.raises(tablerules.BadArgumentError, match="tasks"):
        tablerules.ray.simulate(goofspiel, 5, tasks=0)


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples/python/with_ray.py"))["main"]()
    assert "rate" in capsys.readouterr().out
