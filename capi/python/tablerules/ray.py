"""Simulation over a Ray cluster. Needs the extra `tablerules[ray]`, on every node."""

from collections.abc import Callable, Sequence
from typing import Any

import ray
from ray.exceptions import RayError

from tablerules._errors import BadArgumentError
from tablerules._native import Game, State, Totals
from tablerules._simulation import Simulation, check_range

__all__ = ["simulate"]

_TASKS_A_CPU = 8  # enough that the workers finish together, and that a lost task is a small loss
_RETRIES = 100  # of one range; so many deaths mean that the range itself is what kills its workers


def simulate(
    source: Game | State,
    games: int,
    *,
    seed: int = 0,
    bots: str | Sequence[str] = "random",
    rotate: bool = False,
    details: bool = False,
    first: int = 0,
    tasks: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> dict[str, Any]:
    """Gives exactly the report of `tablerules.simulate`, from the cluster of `ray.init()`.

    The games are split into `tasks` ranges, by default eight for each CPU. Ray plays a range again
    if its worker dies, and a range always comes to the same totals.

    Raises:
        RayError: A range failed for good. The others have been played: the error's `totals` is
            their sum, and its `missing` lists the `(first, count)` that are left for `Simulation`.
    """
    if not ray.is_initialized():
        raise RuntimeError("call ray.init() first, to say which cluster to use")
    if tasks is None:
        tasks = _TASKS_A_CPU * max(int(ray.cluster_resources().get("CPU", 1)), 1)
    if tasks < 1:
        raise BadArgumentError(f"tasks must be from 1, not {tasks}")
    check_range(first, games)
    run = Simulation(source, seed, bots, rotate, details)
    totals = run.totals(first, 0)  # so that a bad argument is raised here, and not in a worker

    tasks = min(tasks, games)
    play = _play.options(max_retries=_RETRIES)
    shared = ray.put(run)  # once, since it carries its bots' networks
    pending = {}
    missing = []
    failure: Any = None
    try:
        for task in range(tasks):
            begin, end = games * task // tasks, games * (task + 1) // tasks
            pending[play.remote(shared, first + begin, end - begin)] = first + begin, end - begin
        while pending:
            [done], _ = ray.wait(list(pending))
            begin, played = pending.pop(done)
            try:
                totals += ray.get(done)
            except RayError as error:
                failure = error
                missing.append((begin, played))
                continue
            if progress:
                progress(played)
    finally:
        for unwanted in pending:
            ray.cancel(unwanted)
    if failure is not None:
        failure.totals, failure.missing = totals, sorted(missing)
        raise failure
    return run.report(totals)


@ray.remote
def _play(run: Simulation, first: int, count: int) -> Totals:
    return run.totals(first, count)
