"""Memory, forks and exits. Each runs in a process of its own, so that a hang is a failure."""

import subprocess
import sys
import textwrap

import pytest

PRELUDE = "import gc, os, pickle, sys, threading, time, tablerules\n"


def run(*parts):
    program = PRELUDE + "\n".join(map(textwrap.dedent, parts))
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


MEGABYTES = """
    def megabytes():
        with open("/proc/self/statm") as pages:
            return int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
"""


def test_loaded_states_and_views_share_their_game():
    grown = run(
        MEGABYTES,
        """
        starts = [tablerules.load("blob-ball", max_turns=n).start() for n in range(1, 21)]
        saved = [pickle.dumps((start, start.view(0))) for start in starts]
        before = megabytes()
        loaded = [value for each in saved * 25 for value in pickle.loads(each)]
        assert len({id(game) for game in [value.game for value in loaded]}) == 20
        print(megabytes() - before)
        """,
    )
    assert float(grown) < 10  # a game for each would be 250


def test_unused_games_are_let_go():
    grown = run(
        MEGABYTES,
        """
        before = megabytes()
        for turns in range(1, 201):
            tablerules.load("blob-ball", max_turns=turns).start().game
        print(megabytes() - before)
        """,
    )
    assert float(grown) < 15  # keeping them would be 50


FORK = """
    import signal, warnings
    warnings.simplefilter("ignore", DeprecationWarning)  # of forking while there are threads

    def in_child(work):
        child = os.fork()
        if child == 0:
            signal.alarm(60)
            work()
            sys.exit()  # through the interpreter's clean-up, which frees what is left
        assert os.waitpid(child, 0)[1] == 0
"""


@pytest.mark.parametrize(
    "work",
    [
        "pass",
        "batches.clear()",
        "assert ending(batches.pop().clone()) == expected",
        "assert ending(batches[0]) == expected",
        "batches[0].observe(); in_child(lambda: ending(batches.pop()))",
    ],
    ids=["untouched", "freed", "cloned", "stepped", "forked again"],
)
def test_a_threaded_batch_survives_a_fork(work):
    run(
        FORK,
        f"""
        def ending(batch):
            batch.step(batch.observe().masks.argmax(axis=1))
            return batch.save()

        batches = [tablerules.Batch(tablerules.load("goofspiel"), 8, threads=2)]
        expected = ending(batches[0].clone())
        time.sleep(0.1)  # for its thread to fall asleep

        def work():
            {work}

        in_child(work)
        assert ending(batches[0]) == expected
        """,
    )


def test_a_child_is_told_of_a_batch_that_was_in_use():
    printed = run(
        FORK,
        """
        batch = tablerules.Batch(tablerules.load("goofspiel"), 2, threads=2)
        inside = threading.Event()

        class Stalling(tablerules.BatchArrays):
            def __iter__(self):
                inside.set()
                time.sleep(100)

        out = Stalling(*batch.new_arrays())
        threading.Thread(target=batch.observe, args=[out], daemon=True).start()
        inside.wait()

        def work():
            try:
                batch.clone()
            except RuntimeError as error:
                print(error)

        in_child(work)
        """,
    )
    assert "another thread was using" in printed


def test_the_interpreter_exits_while_daemon_threads_are_in_the_library():
    run(
        """
        game = tablerules.load("goofspiel")
        state = game.start().apply("prize 1")
        simulation = tablerules.Simulation(game)
        text = simulation.record(0).text()
        batch = tablerules.Batch(game, 64, threads=2, turn_limit=1)
        idle = batch.clone()
        saved = batch.save()

        def refused():
            try:
                tablerules.Record.parse(text + "bid 1")
            except tablerules.Error:
                pass

        def forever(call, begun):
            while True:
                call()
                begun.set()

        for call in [
            lambda: tablerules.choose_action(state.view(0), "mcts:100", tablerules.Rng(1)),
            lambda: tablerules.simulate(game, 100, threads=2),
            lambda: simulation.record(1),
            lambda: tablerules.perft(game, 4),
            lambda: tablerules.Record.parse(text),
            lambda: tablerules.Batch(game, 64),
            lambda: tablerules.Batch.restore(saved),
            lambda: batch.step([0] * 64),
            idle.save,
            refused,
            # These keep the GIL, but run Python code from C++.
            game.describe,
            lambda: state.events(0, 0),
            lambda: state.check(99),
            lambda: state.game,
        ]:
            begun = threading.Event()
            threading.Thread(target=forever, args=[call, begun], daemon=True).start()
            begun.wait()

        class Lingering:
            def __del__(self, sleep=time.sleep):
                sleep(0.3)  # so that every thread asks for the GIL during the exit

        sys.modules["lingering"] = Lingering()
        """
    )
