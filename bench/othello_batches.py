"""The same 1,024 games of Othello in our batch and in Pgx's, with observations and masks."""

import os
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from measures import BUILD
from python_cases import processor_steps, script

import tablerules

GAMES = 1024
STEPS = 56  # so that hardly a game ends, and Pgx need not be given its costly restarts


@cache
def _othello() -> tablerules.Game:
    tablerules.load_module(BUILD / "bench/bench_othello.so")
    return tablerules.load("othello")


@cache
def _pgx() -> tuple[Callable[..., Any], Any, list[Any]]:
    """Its compiled step, its first states, and the actions as its own arrays."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    import jax  # slow to import, and it reads those first
    import pgx

    env = pgx.make("othello")
    step = jax.jit(jax.vmap(env.step))
    start = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    steps = [jax.numpy.asarray(actions) for actions in script(_othello(), GAMES, STEPS)]

    states, batch = start, tablerules.Batch(_othello(), GAMES, seed=0)
    for actions in steps:
        states, out = step(states, actions), batch.step(np.array(actions))
        playing = ~np.asarray(states.terminated)
        if not np.array_equal(np.asarray(states.legal_action_mask)[playing], out.masks[playing]):
            raise RuntimeError("Pgx plays other games than the batch")
    return step, start, steps


def pgx_steps() -> float:
    step, states, steps = _pgx()
    began = time.process_time()
    for actions in steps:
        states = step(states, actions)
    states.observation.block_until_ready()
    return GAMES * STEPS / (time.process_time() - began)


def our_steps() -> float:
    return processor_steps(_othello(), GAMES, STEPS)
