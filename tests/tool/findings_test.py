"""A report opens with what is wrong, and with nothing else."""

import re
import statistics
from collections import Counter
from pathlib import Path

import pytest

UNBALANCED = Path(__file__).parents[2] / "examples/rules/jelly-unbalanced.txt"


def found(report):
    return {(each["kind"], each["subject"]) for each in report["findings"]}


def text_of(report, kind):
    return next(each["text"] for each in report["findings"] if each["kind"] == kind)


def test_every_form_opens_with_the_same_findings(tool):
    command = "simulate blob-ball --games 20"
    (finding,) = tool.json(command)["findings"]
    assert "20 of 20 games" in finding["text"]
    text = " ".join(tool(command, "--html", "page.html").split())
    page = Path("page.html").read_text()
    for form in (text, page):
        assert form.index(finding["text"]) < form.index("Wins by seat")


def test_a_game_is_cut_short_only_if_the_limit_ended_it(tool):
    command = "simulate jelly-monster-lab --set target=1 --set max-turns=100 --games 60"
    report = tool.json(command)
    assert 0 < report["cut_short"] == report["events"]["out-of-turns"]["count"] < 60
    assert report["draws"] == 0
    assert f"{report['cut_short']} of 60 games" in text_of(report, "cut_short")
    assert "Games cut short" in tool(command)
    assert "cut short" not in tool("simulate goofspiel")


@pytest.mark.parametrize("players", [3, 4])
def test_the_wins_by_order_and_by_start_are_those_of_the_records(tool, players):
    soup = f"simulate primordial-soup --set players={players} --set finish=8"
    report = tool.json(soup + " --games 30 --records out --rows rows.csv")
    winners = [int(row.split(",")[1]) for row in Path("rows.csv").read_text().splitlines()[1:]]
    by_order, by_start = Counter(), Counter()
    for winner, file in zip(winners, sorted(Path("out").iterdir()), strict=True):
        lines = file.read_text().splitlines()
        first = next(int(line.split()[1]) for line in lines if line.startswith("first "))
        starts = [line for line in lines if line.startswith("start ")]
        starts += {f"start {space + 1}" for space in range(players)} - set(starts)  # never asked
        by_order[(winner - first) % players] += 1
        by_start[starts[(winner - first) % players]] += 1
    assert [30 * each["rate"] for each in report["order"]] == pytest.approx(
        [by_order[place] for place in range(players)]
    )
    assert len(report["starts"]) == players
    for start, figures in report["starts"].items():
        assert (figures["players"], 30 * figures["rate"]) == pytest.approx((30, by_start[start]))


def test_even_seats_do_not_hide_an_edge_by_start(tool):
    sweep = tool.json("simulate primordial-soup --sweep bots=normal,mcts:1 --games 200")
    assert text_of(sweep, "start").startswith("the start gives an edge, as every bot shows")
    assert "seat" not in dict(found(sweep))


@pytest.mark.parametrize("name", ["goofspiel --set cards=4", "blob-ball", "jelly-monster-lab"])
def test_a_first_move_is_not_a_start(tool, name):
    report = tool.json(f"simulate {name} --games 20")
    assert (report["order"], report["starts"]) == ([], {})


@pytest.mark.parametrize("how", ["", "--bots normal --games 300"])
def test_dead_and_overpaid_cards_are_named(tool, how):
    report = tool.json(f"simulate {how}", UNBALANCED)
    cards = {each for each in found(report) if each[0] in ("dead", "overpaid")}
    assert cards == {("overpaid", "x1"), ("dead", "x2"), ("dead", "x6")}
    (achieved,) = (u for u in report["components"] if u.get("event") == "experiment-achieved")
    x1, x6 = achieved["values"]["x1"], achieved["values"]["x6"]
    assert x6["uses"] == 0 < x6["chances"]
    assert x1["points"] == 6
    (text,) = (each["text"] for each in report["findings"] if each["subject"] == "x2")
    assert re.search(r"in \d+ of \d+ games", text)


def test_a_boards_pieces_are_not_components(tool):
    assert tool.json("simulate blob-ball --games 2")["components"] == []


def test_the_details_keep_a_card_that_is_never_used(tool):
    events = tool.json("simulate --games 5 --details", UNBALANCED)["details"]["events"]
    assert events["experiment-achieved"]["arguments"]["experiment"]["x6"]["per_game"] == 0
    assert "x6" in tool("simulate --games 5 --details", UNBALANCED).split("by experiment")[1][:999]


def test_a_gene_that_nobody_can_afford_is_dead(tool):
    report = tool.json("simulate primordial-soup --details --set income=3 --set prices=spores=20")
    assert ("dead", "spores") in found(report)


def test_a_gene_that_is_left_in_the_box_is_not(tool):
    report = tool.json("simulate primordial-soup --details --set genes=spores*0")
    assert ("dead", "spores") not in found(report)


def test_cards_that_were_played_before_a_position_are_not_dead(tool):
    tool("simulate jelly-monster-lab --set players=2 --set target=8 --games 1 --records out")
    lines = next(Path("out").iterdir()).read_text().splitlines()
    Path("late.txt").write_text("\n".join(lines[: 9 * len(lines) // 10]))
    kinds = dict(found(tool.json("simulate late.txt --details --games 600")))
    assert not kinds.keys() & {"dead", "overpaid"}


@pytest.mark.parametrize(
    "game",
    [
        "goofspiel --bots normal",
        "turn-the-tide",
        "jelly-monster-lab --set max-turns=10000 --set target=2 --games 150",
        "jelly-monster-lab --bots normal --games 100",
    ],
)
def test_a_healthy_game_raises_no_alarm(tool, game):
    for seed in range(2):
        assert tool.json(f"simulate {game} --seed {seed}")["findings"] == []


def test_a_sweep_says_which_bots_show_a_finding(tool):
    sweep = tool.json("simulate blob-ball --games 30 --sweep bots=random,normal")
    assert [report["bots"][1] for report in sweep["reports"]] == ["random", "normal"]
    assert 'with "normal", and 0.0% with "random"' in text_of(sweep, "disagreement")

    grid = "simulate blob-ball --games 30 --sweep bots=random,normal --sweep max-turns=2,200"
    text = text_of(tool.json(grid), "cut_short")
    assert "with max-turns=2, as every bot shows" in text
    assert 'with max-turns=200, as shown by "random"' in text


def test_a_sweep_forces_each_choice_from_a_position(tool):
    opening = "game: goofspiel\nplayers: 2\ncards: 3\nprize 3\n"
    Path("game.txt").write_text(opening)
    sweep = tool.json("simulate game.txt --sweep choice")
    for card, report in enumerate(sweep["reports"], 1):
        Path("forced.txt").write_text(f"{opening}bid {card}\n")
        assert tool.json("simulate forced.txt")["digest"] == report["digest"]
    assert len(sweep["reports"]) == 3
    assert found(sweep) == {("choice", "seat 0")}
    assert 'with "bid 3", and' in text_of(sweep, "choice")
    assert "not chance's" in tool.error("simulate forced.txt --sweep", "choice=prize 1")


def test_many_choices_go_down_the_page(tool):
    lines = tool("simulate goofspiel --set players=2 --games 10 --sweep choice").splitlines()
    assert any(line.startswith("  choice=bid 13 ") for line in lines)
    assert max(map(len, lines)) <= 80


def test_a_sweep_varies_an_option_from_a_position(tool):
    moves = "move q1 e3\nmove q2 i3\n"
    Path("game.txt").write_text("game: blob-ball\n" + moves)
    sweep = tool.json("simulate game.txt --games 5 --sweep max-turns=3,9")
    for turns, report in zip((3, 9), sweep["reports"], strict=True):
        Path("same.txt").write_text(f"game: blob-ball\nmax-turns: {turns}\n{moves}")
        assert tool.json("simulate same.txt --games 5")["digest"] == report["digest"]
    assert "with width=5" in tool.error("simulate game.txt --sweep width=13,5")


def test_a_sweep_plays_a_set_up_again(tool):
    Path("game.txt").write_text("game: primordial-soup\nenvironment west6\nfirst 0\n")
    poor, rich = tool.json("simulate game.txt --games 5 --sweep start-bp=0,20")["reports"]
    assert poor["digest"] != rich["digest"]


def test_runs_that_go_together_get_a_paired_interval(tool):
    sweep = tool.json("simulate primordial-soup --games 400 --sweep finish=30,31 --rows rows.csv")
    won = [row.split(",")[2] == "0" for row in Path("rows.csv").read_text().splitlines()[1:]]
    gaps = [b - a for a, b in zip(won[:400], won[400:], strict=True)]
    paired = 2 * 1.96 * statistics.stdev(gaps) / 20
    apart = 2 * 1.96 * (2 * statistics.variance(won)) ** 0.5 / 20
    gap = sweep["differences"][1]["wins"]["seat 0"]
    assert gap["difference"] == pytest.approx(statistics.mean(gaps))
    assert paired * 0.95 < gap["high"] - gap["low"] < paired * 1.25 < apart
