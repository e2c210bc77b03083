"""The report's figures, and its four forms."""

import csv
import itertools
import json
import signal
import statistics
from collections import Counter
from pathlib import Path

import pytest

SMALL = "simulate goofspiel --set players=3 --set cards=5"


def untimed(report):
    assert report.pop("seconds") >= 0
    return report


def test_threads_change_nothing(tool, game):
    command = f"simulate {game['name']} --games 50 --seed 3"
    report = untimed(tool.json(command))
    assert untimed(tool.json(command + " --threads 3")) == report
    assert sum(report["wins"]) + report["draws"] == pytest.approx(50)
    assert sum(action["count"] for action in report["actions"].values()) == report["steps"]
    for action in report["actions"].values():
        assert all(sum(each.values()) == action["count"] for each in action["arguments"].values())
    assert report["digest"] in tool(command)


def test_ranges_add_up(tool):
    whole, *parts = (
        int(tool.json(f"{SMALL} --first {first} --games {games}")["digest"], 16)
        for first, games in [(0, 30), (0, 11), (11, 19)]
    )
    assert sum(parts) % 2**64 == whole
    assert int(tool.json(f"{SMALL} --games 30 --seed 1")["digest"], 16) != whole


def test_the_figures_are_those_of_the_records(tool):
    report = untimed(tool.json(f"{SMALL} --games 20 --first 5 --threads 2 --records out"))
    assert report == untimed(tool.json(f"{SMALL} --games 20 --first 5"))
    files = sorted(Path("out").iterdir())
    assert [file.name for file in files] == [f"goofspiel-{n:06}.txt" for n in range(5, 25)]

    traces = [list(map(json.loads, tool("replay --trace", file).splitlines())) for file in files]
    ends = [trace[-1] for trace in traces]
    for seat, spread in enumerate(report["scores"]):
        wins = sum(1 / len(end["winners"]) for end in ends if seat in end["winners"])
        assert report["wins"][seat] == pytest.approx(wins)
        scores = [end["scores"][seat] for end in ends]
        assert spread == {
            "mean": pytest.approx(statistics.mean(scores)),
            "deviation": pytest.approx(statistics.stdev(scores)),
            "min": min(scores),
            "median": statistics.median_low(scores),
            "max": max(scores),
            "games": [scores.count(score) for score in range(min(scores), max(scores) + 1)],
        }
    choices = [len(at["legal"]) for t in traces for at in t if isinstance(at["to_move"], int)]
    assert report["branching"] == pytest.approx(statistics.mean(choices))
    assert report["length"]["mean"] == len(choices) / 20


def test_named_arguments_are_counted(tool):
    report = tool.json("simulate primordial-soup --games 3 --records out")
    lines = [line for file in Path("out").iterdir() for line in file.read_text().splitlines()]
    bought = Counter(line.split()[1] for line in lines if line.startswith("buy "))
    assert bought
    assert +Counter(report["actions"]["buy"]["arguments"]["gene"]) == bought


def test_an_interval_ends_where_the_score_test_rejects(tool):
    z = statistics.NormalDist().inv_cdf(0.975)
    for seat in tool.json(f"{SMALL} --games 40")["win_rates"]:
        for end, side in [(seat["low"], 1), (seat["high"], -1)]:
            assert (seat["rate"] - end) / (end * (1 - end) / 40) ** 0.5 == pytest.approx(side * z)


def test_wins_follow_a_bot_from_seat_to_seat(tool):
    report = tool.json(f"{SMALL} --games 60 --bots random,mcts:200,random --rotate")
    search, rest = report["by_bot"]["mcts:200"], report["by_bot"]["random"]
    assert (search["seats"], rest["seats"]) == (1, 2)
    assert search["wins"] + rest["wins"] == pytest.approx(60)
    assert search["wins"] > max(report["wins"])


def test_no_games_make_an_empty_report(tool):
    assert tool.json(f"{SMALL} --games 0")["wins"] == [0, 0, 0]
    text = tool(f"{SMALL} --games 0 --html page.html") + Path("page.html").read_text()
    assert "nan%" not in text


def test_a_sweep_is_its_runs_side_by_side(tool):
    Path("rules.txt").write_text("game: goofspiel\ncards: 5\nplayers: 4\n")
    runs = [untimed(tool.json(f"simulate goofspiel --set cards=5 --set players={n}")) for n in "23"]
    for source in ("rules.txt", "goofspiel --set cards=5"):
        sweep = tool.json(f"simulate {source} --sweep players=2,3")
        assert (sweep["sweep"], sweep["reports"]) == ("players", runs)

    table = tool("simulate rules.txt --sweep players=2,3")
    row = next(line for line in table.splitlines() if line.startswith("  seat 2"))
    assert row.split()[2:4] == ["-", f"{runs[1]['win_rates'][2]['rate']:.1%}"]

    tool("simulate rules.txt --sweep players=2,3 --games 1 --records out")
    assert tool.json("show out/run-2/goofspiel-000000.txt")["options"]["players"] == 3


def test_csv_has_the_reports_numbers(tool):
    report = tool.json(SMALL)
    rows = {(r["section"], r["name"]): r for r in csv.DictReader(tool(SMALL, "--csv").splitlines())}
    row = rows["wins", "seat 1"]
    assert [float(row[key]) for key in ("value", "low", "high")] == [
        *report["win_rates"][1].values()
    ]
    assert float(rows["scores", "seat 2"]["deviation"]) == report["scores"][2]["deviation"]
    assert float(rows["actions", "bid"]["value"]) == 12  # the last cards play themselves


def test_the_page_stands_alone(tool):
    assert tool(SMALL, "--html", "page.html") == tool(SMALL)
    page = Path("page.html").read_text()
    rate = tool.json(SMALL)["win_rates"][0]["rate"]
    assert f'width="{rate:.2%}"' in page
    assert page.count("<figure") == 4
    assert not any(word in page for word in ("<script", "src=", "href=", "url("))


def test_a_long_run_shows_progress_on_a_terminal(tool):
    terminal = tool.at_terminal(f"{SMALL} --games 99999999999 --threads 2")
    assert "] 0%" in terminal.read_until(" left")
    terminal.child.send_signal(signal.SIGINT)
    assert terminal.child.wait(60) == -signal.SIGINT


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text().splitlines()))


def test_rows_come_in_order_and_add_up_to_the_report(tool, game):
    command = f"simulate {game['name']} --games 150 --first 7 --details"
    report = untimed(tool.json(command + " --rows one.csv"))
    assert untimed(tool.json(command + " --rows three.csv --threads 3")) == report
    rows = rows_of("one.csv")
    assert rows == rows_of("three.csv")
    assert [int(row["game"]) for row in rows] == list(range(7, 157))
    winners = [row["winners"].split() for row in rows]
    assert sum(1 / len(each) for each in winners if "0" in each) == pytest.approx(report["wins"][0])
    for column, spread in {
        "score_1": report["scores"][1],
        "decisions": report["length"],
        "lead_changes": report["details"]["lead_changes"],
    }.items():
        assert statistics.mean(int(row[column]) for row in rows) == pytest.approx(spread["mean"])
    details = report.pop("details")
    assert report == untimed(tool.json(command.removesuffix(" --details")))
    for kind, event in report["events"].items():
        assert details["events"][kind]["per_game"] == event["per_game"]


def test_the_details_are_those_of_the_records(tool):
    details = tool.json(f"{SMALL} --games 40 --details --records out")["details"]
    early_fives, leaders, changes = [], [], []
    for file in Path("out").iterdir():
        trace = [json.loads(line) for line in tool("replay --trace", file).splitlines()]
        steps = zip(trace, file.read_text().split("\n\n")[1].splitlines(), strict=False)
        decisions = [(at, action) for at, action in steps if at["to_move"] != "chance"]
        winners = trace[-1]["winners"]
        share = dict.fromkeys(range(3), 0) | {seat: 1 / len(winners) for seat in winners}
        early_fives += [share[at["to_move"]] for at, action in decisions[:6] if action == "bid 5"]

        def sole_leader(at):
            best = max(at["scores"])
            return [at["scores"].index(best)] * (at["scores"].count(best) == 1)

        leaders += [share[seat] for seat in sole_leader(decisions[6][0])]
        leads = [seat for at in trace for seat in sole_leader(at)]
        changes.append(sum(a != b for a, b in itertools.pairwise(leads)))

    five = details["actions"]["bid"]["arguments"]["card"]["5"]
    for figure, shares in ((five["early"], early_fives), (details["halfway_leader"], leaders)):
        assert figure["players"] == len(shares)
        assert figure["rate"] == pytest.approx(statistics.mean(shares))
    assert five["early"]["players"] + five["late"]["players"] == five["ever"]["players"]
    assert details["lead_changes"]["mean"] == pytest.approx(statistics.mean(changes))


def test_two_sweeps_make_a_grid_with_differences(tool):
    command = "simulate goofspiel --games 300 --sweep players=2,3 --sweep cards=4,6"
    grid = tool.json(command + " --rows rows.csv --details")
    pairs = [
        (report["options"]["players"], report["options"]["cards"]) for report in grid["reports"]
    ]
    assert pairs == [(2, 4), (2, 6), (3, 4), (3, 6)]
    assert grid["differences"][0] == {}
    assert grid["differences"][1]["actions"]["bid"] == {"difference": 4, "low": 4, "high": 4}

    rows = rows_of("rows.csv")
    assert (rows[0]["score_2"], rows[-1]["players"], rows[-1]["cards"]) == ("", "3", "6")
    first, last = ([int(row["score_0"]) for row in part] for part in (rows[:300], rows[900:]))
    gap = statistics.mean(last) - statistics.mean(first)
    reach = 1.96 * statistics.stdev(b - a for a, b in zip(first, last, strict=True)) / 300**0.5
    assert list(grid["differences"][3]["scores"]["seat 0"].values()) == pytest.approx(
        [gap, gap - reach, gap + reach], abs=1e-3
    )
    wins = grid["differences"][3]["wins"]["seat 0"]
    assert wins["high"] - wins["low"] == pytest.approx(4 * (0.47 / 300) ** 0.5, rel=0.2)
    assert "seat 1, players=3" in tool(command)


def test_a_grid_takes_less_memory_than_its_page(tool):
    def peak(runs):
        turns = ",".join(map(str, range(11, 11 + runs)))
        return tool.peak_megabytes(
            f"simulate blob-ball --games 2 --sweep max-turns={turns} --html p"
        )

    few, many = peak(20), peak(220)
    assert many - few < Path("p").stat().st_size / 2**20


def test_a_list_option_can_be_swept(tool):
    sweep = tool.json("simulate primordial-soup --games 2 --sweep prices=struggle=6,struggle=8")
    assert [run["options"]["prices"] for run in sweep["reports"]] == ["struggle=6", "struggle=8"]


def test_the_page_opens_with_findings_and_ends_with_tables(tool):
    tool("simulate primordial-soup --games 300 --html page.html")
    page = Path("page.html").read_text()
    findings = page[: page.index("</ul>")]
    assert "substitution looks overpaid" in findings
    assert page.index("</ul>") < page.rindex("<figure") < page.index("<details>")
    assert tool.json("show primordial-soup")["options"]["environment"] in page
    bought = page.split("&#34;buy&#34; by gene")[1].split("</details>")[0]
    assert "struggle" in bought
    assert "armor" not in bought


def test_a_difference_between_runs_is_never_told_as_a_win_rate(tool):
    report = tool("simulate goofspiel --sweep players=2,3 --details")
    findings = " ".join(report.split("Findings")[1].split("\n\n")[0].split())
    assert "differs from players=2" in findings
    assert "where 0.0% would be even" not in findings


def test_luck_makes_no_finding_about_seats(tool):
    for seed in range(5):
        findings = tool(f"{SMALL} --details --seed {seed}").split("Findings")[1].split("\n\n")[0]
        assert "seat" not in findings
    assert "- mcts:50 has an edge" in tool(f"{SMALL} --games 300 --bots mcts:50,random,random")
