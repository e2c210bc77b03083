"""Measures speed. Every ratio is of two sides that take turns within this one run."""

import argparse
import platform
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from statistics import median

import comparisons
import page
import scaling
from comparisons import GAMES, Comparison
from measures import ours

RATIOS = {
    each.__name__: each
    for each in (
        comparisons.peers,
        comparisons.chess,
        comparisons.games,
        comparisons.loops,
        comparisons.threads,
    )
}
SECTIONS = (*RATIOS, "operations", "scaling")


@dataclass(frozen=True)
class Outcome:
    of: Comparison
    ours: float
    theirs: float
    ratio: float
    native: float | None


def rate(value: float) -> str:
    value = float(f"{value:.3g}")  # first, so that 999,600 is a million
    scale, suffix = next(
        step for step in [(1e9, "G"), (1e6, "M"), (1e3, "k"), (0, "")] if value >= step[0]
    )
    return f"{value / (scale or 1):.3g} {suffix}".strip()


def title(each: Comparison) -> str:
    return f"{each.game}{': ' if each.game else ''}{each.work}, against {each.against}"


def compare(each: Comparison, rounds: int) -> Outcome:
    """Also prints how it stands to its target, which the page does not show."""
    sides = [each.theirs, each.portable, *filter(None, [each.native])]
    theirs, *builds = zip(*([side() for side in sides] for _ in range(rounds)), strict=True)
    ratio, *native = (median(a / b for a, b in zip(build, theirs, strict=True)) for build in builds)
    outcome = Outcome(each, median(builds[0]), median(theirs), ratio, next(iter(native), None))
    verdict = f"; target {each.target:g}{', MISSED' * (ratio < each.target)}" if each.target else ""
    rates = f"{rate(outcome.ours)} and {rate(outcome.theirs)} a second"
    print(f"{title(each)}: {page.figure(ratio)} ({rates}){verdict}", flush=True)
    return outcome


def by_row(outcomes: Sequence[Outcome]) -> str:
    heading = ["work", "against", "ours a second", "theirs", "ratio", "native"]
    columns = len(heading) - (not any(each.native for each in outcomes))
    rows = (
        [
            each.of.work,
            each.of.against,
            rate(each.ours),
            rate(each.theirs),
            f"**{page.figure(each.ratio)}**",
            page.figure(each.native) if each.native else "",
        ]
        for each in outcomes
    )
    return page.table(heading[:columns], (row[:columns] for row in rows))


def ratios_only(outcomes: Sequence[Outcome]) -> str:
    rows = ([each.of.work, each.of.against, f"**{page.figure(each.ratio)}**"] for each in outcomes)
    return page.table(["work", "against", "ratio"], rows)


def by_game(outcomes: Sequence[Outcome]) -> str:
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for each in outcomes:
        cell = f"**{page.figure(each.ratio)}**, {rate(each.ours)}"
        rows.setdefault((each.of.work, each.of.against), {})[each.of.game] = cell
    return page.table(
        ["work", "against", *GAMES],
        ([*name, *(cells.get(game, "") for game in GAMES)] for name, cells in rows.items()),
    )


def machine(rounds: int) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    processor = f"{len(names)} processors of {names[0]}" if names else platform.machine()
    others = ", ".join(f"{name} {version(name)}" for name in ("open-spiel", "pgx", "jax"))
    software = f"Python {platform.python_version()}, {others}"
    return f"\nMeasured on {processor}; {software}; medians of {rounds} rounds.\n"


def operations(rounds: int) -> str:
    cases = {
        "lists": "list",
        "copies": "copy",
        "applies": "apply",
        "C cursor steps": "c_steps",
        "perft nodes": "perft",
    }

    def best(case: str) -> str:
        return rate(max(ours(case)() for _ in range(rounds)))

    rows = ([game, *(best(f"{game}/{case}") for case in cases.values())] for game in GAMES)
    return page.table(["a second", *cases], rows)


def measure(section: str, only: str, rounds: int, write: bool) -> None:
    if section == "operations":
        text = operations(rounds)
    elif section == "scaling":
        text = page.table(["work", "time ratio", "peak memory"], scaling.rows(rounds))
    else:
        outcomes = [compare(each, rounds) for each in RATIOS[section]() if only in title(each)]
        text = {"games": by_game, "loops": ratios_only}.get(section, by_row)(outcomes)
        if write and section == "peers":
            text += machine(rounds)
            bars = [(f"{each.of.work}: {each.of.against}", each.ratio) for each in outcomes]
            (page.DOCS / "images/speed.svg").write_text(page.chart(bars).replace("`", ""))
    if section not in RATIOS:
        print(text, flush=True)
    if write:
        page.publish(section, text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the ratios that print it")
    parser.add_argument("--rounds", type=int, default=9, help="for each row (default: 9)")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    if args.rounds < 1:
        parser.error("--rounds must be 1 or more")
    sections = args.sections or SECTIONS
    if args.only:
        if args.write:
            parser.error("--write needs whole sections")
        sections = [name for name in sections if name in RATIOS]
        if not any(args.only in title(each) for name in sections for each in RATIOS[name]()):
            parser.error(f"no row has {args.only!r} in its name")
    for section in sections:
        measure(section, args.only, args.rounds, args.write)


if __name__ == "__main__":
    main()
