"""People at the keyboard."""

import re
import signal
import subprocess
from pathlib import Path

import pytest

PLAY = "play goofspiel --set players=2 --set cards=12 --seed 1 --bots mcts:20"
SAVED = Path("goofspiel-1.txt")
WIPE = "\x1b[H\x1b[2J\x1b[3J"


def actions(file=SAVED):
    return [line for line in Path(file).read_text().splitlines() if line and ":" not in line]


def test_every_game_takes_a_move_and_resumes(tool, game):
    tool(f"play {game['name']} --player all --seed 1 --save game.txt")
    trace = tool("replay --trace game.txt").splitlines()
    move = re.search(r'"legal":\["([^"]*)"', trace[-1])[1]
    tool("play game.txt", stdin="\n" * game["facts"]["has_secrets"] + move + "\n")
    assert actions("game.txt")[len(trace) - 1] == move


def test_a_game_is_played_to_its_end_and_saved(tool):
    text = tool(PLAY, stdin="".join(f"bid {card}\n" for card in range(1, 12)))
    assert tool("replay", SAVED).splitlines()[-1] in text
    assert actions()[1::3] == [f"bid {card}" for card in range(1, 12)]


@pytest.mark.parametrize("typed", ["bid 1", "  BID   1\r", "1", "b 1"])
def test_a_move_may_be_typed_loosely(tool, typed):
    tool(PLAY, stdin=typed + "\n")
    assert actions()[1] == "bid 1"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("bid 5", "you bid your 5 in an earlier round"),
        ("5", "you bid your 5 in an earlier round"),
        ("bid 13", "from 1 to 12"),
        ("bdi 6", 'did you mean "bid 6"?'),
        ("udno", 'did you mean "undo"?'),
        ("bid", "Which one? bid: 1 2 3 4 6 7"),
        ("", "Which one?"),
        ("\x1b[2J", r'"\x1b[2j" is none of your choices'),
    ],
)
def test_a_mistake_gets_its_reason_and_another_try(tool, typed, reason):
    text = tool(PLAY, stdin=f"bid 5\n{typed}\nbid 6\n")
    assert reason in " ".join(text.split())
    assert "\x1b" not in text
    assert actions()[1::3] == ["bid 5", "bid 6"]


def test_help_and_hints_change_nothing(tool):
    text = tool(PLAY, stdin="help\nmoves\nshow\nlog\nhint\nundo\n")
    assert "save [FILE]" in text
    [tried] = re.findall(r'Try "(bid \d+)"', text)
    assert re.search(r"^  (bid \d+) +worth", text, re.MULTILINE)[1] == tried
    assert re.search(r"a chance to win of \d+%", text)
    assert "no move to take back" in text
    assert len(actions()) == 1


def test_in_practice_undoing_and_resuming_leave_the_luck_as_it_was(tool):
    tool(PLAY, "--practice", "--save", "straight.txt", stdin="1\n2\n3\n")
    tool(PLAY, "--practice", stdin="1\n7\n8\nundo\n")
    tool("play", SAVED, stdin="undo\n2\n3\n")
    assert SAVED.read_text() == Path("straight.txt").read_text()
    assert "x-practice: yes\n" in SAVED.read_text()
    assert len(list(Path().iterdir())) == 2


def test_a_move_that_showed_a_secret_stands(tool):
    assert "cannot be taken back" in tool(PLAY, stdin="4\nundo\n")
    assert "cannot be taken back" in tool("play", SAVED, stdin="undo\n")
    assert actions()[1] == "bid 4"
    assert "x-practice" not in SAVED.read_text()


def test_a_move_that_showed_nothing_is_taken_back_with_the_bots_reply(tool):
    tool("play blob-ball --bots random --seed 1 --save game.txt", stdin="end\nundo\n")
    assert actions("game.txt") == []


def test_another_persons_move_stands(tool):
    assert "another person's" in tool(PLAY, "--player", "all", stdin="\n4\n\nundo\n")
    assert actions()[1:] == ["bid 4"]
    text = tool("play blob-ball --player all --save game.txt", stdin="end\nend\nundo\n")
    assert "another person's" in text
    assert actions("game.txt") == ["end", "end"]


def test_a_person_types_what_chance_does_in_every_game(tool, game):
    tool(f"simulate {game['name']} --games 1 --bots easy --records out")
    whole = actions(next(Path("out").iterdir()))[:150]
    trace = tool("replay --trace", next(Path("out").iterdir())).splitlines()
    movers = [line.split(",")[0] for line in trace]
    typed = "".join(
        "\n" * (game["facts"]["has_secrets"] and [mover] != movers[step - 1 : step]) + action + "\n"
        for step, (mover, action) in enumerate(zip(movers, whole, strict=False))
    )
    tool(f"play {game['name']} --player all,chance --save game.txt", stdin=typed)
    assert actions("game.txt") == whole


def test_a_draw_left_to_the_computer_is_the_one_that_it_would_have_made(tool):
    tide = "play turn-the-tide --seed 1 --bots easy"
    tool(tide + " --save alone.txt")
    tool(tide + " --player 0,chance --save dealt.txt", stdin="\nrandom\n")
    assert actions("dealt.txt") == actions("alone.txt")[:1]
    tool("play dealt.txt", stdin="\nrandom all\n")
    assert actions("dealt.txt") == actions("alone.txt")


def test_only_the_dealer_sees_the_cards_or_takes_one_back(tool):
    command = "play turn-the-tide --player 0,chance --save game.txt"
    terminal = tool.at_terminal(command, NO_COLOR="1")
    terminal.type("\ndeal 1 2 3 4 5 6 7\n8 9 10 11 12 13 14 15 59\nundo\n60\nlog\nrandom all\n")
    assert "player 1 is dealt 60" in terminal.read_until(WIPE)
    terminal.type("\nlog\nundo\n")
    seen = terminal.read_until("another person's")
    assert "player 1 is dealt a hidden card" in seen
    assert "is dealt 60" not in seen
    assert actions("game.txt")[14:16] == ["deal 15", "deal 60"]


def test_physics_may_put_a_card_right_but_the_move_before_it_stands(tool):
    tool("simulate blob-ball --games 1 --bots easy --records out")
    whole = next(Path("out").iterdir())
    trace = tool("replay --trace", whole).splitlines()
    step = next(n for n, line in enumerate(trace) if line.startswith('{"to_move":"chance"'))
    typed = "\n".join([*actions(whole)[: step + 1], "undo", "undo"])
    text = tool("play blob-ball --player 0,1,physics --save game.txt", stdin=typed)
    assert "physics> " in text
    assert "\nphysics: draw" in text
    assert "another person's" in text
    assert actions("game.txt") == actions(whole)[:step]


def test_a_game_is_played_on_from_any_step_in_a_file_of_its_own(tool, duel):
    tool("play --player all --save whole.txt", duel)
    before = Path("whole.txt").read_text()
    assert "--from N" in tool("play whole.txt --from 5", stdin="\nbid 2\n\nbid 2\n")
    assert actions() == [*actions(duel)[:4], "bid 2", "bid 2"]
    assert "x-practice: yes" in SAVED.read_text()
    assert Path("whole.txt").read_text() == before
    assert "the game has 6" in tool.error("play whole.txt --from 7")
    assert "from 1" in tool.error("play whole.txt --from 0", status=2)


def test_a_person_hears_no_secret(tool):
    text = tool(PLAY, "--player", "1", stdin="log\n")
    assert "player 0 bids a hidden card" in text
    assert not re.search(r"player 0 bids \d", text)


def test_the_screen_is_wiped_between_people(tool):
    terminal = tool.at_terminal(PLAY + " --player all --practice", NO_COLOR="1")
    terminal.type("\n")
    terminal.read_until("player 0> ")
    terminal.type("bid 11\n")
    handover = terminal.read_until("press Enter. ")
    assert handover.split(WIPE)[1] == "Pass the keyboard to player 1, then press Enter. "
    terminal.type("\nlog\nundo\n")
    seen = terminal.read_until("Pass the keyboard to player 0")
    assert "player 0 bids a hidden card" in seen
    assert "bids 11" not in seen
    assert "bid 11" not in seen


@pytest.mark.parametrize(
    ("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]
)
def test_colour_is_for_terminals_that_want_it(tool, environment, coloured):
    assert ("\x1b" in tool.at_terminal(PLAY, **environment).read_until("> ")) == coloured


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_game(tool, number):
    terminal = tool.at_terminal(PLAY, NO_COLOR="1")
    terminal.type("4\n")
    terminal.read_until("> ")
    terminal.read_until("> ")
    terminal.child.send_signal(number)
    assert terminal.child.wait(60) == -number
    assert actions()[1] == "bid 4"


def test_a_killed_game_has_lost_no_move(tool):
    terminal = tool.at_terminal(PLAY + " --practice", NO_COLOR="1")
    terminal.read_until("> ")
    for typed, bids in (("4", ["bid 4"]), ("5", ["bid 4", "bid 5"]), ("undo", ["bid 4"])):
        terminal.type(typed + "\n")
        terminal.read_until("> ")
        assert actions()[1::3] == bids
    terminal.child.kill()
    terminal.child.wait(60)
    tool("play", SAVED, stdin="6\n")
    tool(PLAY, "--practice", "--save", "straight.txt", stdin="4\n6\n")
    assert SAVED.read_text() == Path("straight.txt").read_text()


def test_naming_a_game_leaves_no_stale_copy(tool):
    tool(PLAY, stdin="4\nsave mine.txt\n5\n")
    assert list(Path().iterdir()) == [Path("mine.txt")]
    tool("play mine.txt", stdin="save copy.txt\n")
    assert actions("mine.txt") == actions("copy.txt")


def test_ctrl_c_stops_a_bot_thinking(tool):
    command = "play turn-the-tide --player 3 --bots mcts:1000000"
    terminal = tool.at_terminal(command)
    terminal.read_until("for help.")
    terminal.child.send_signal(signal.SIGINT)
    assert terminal.child.wait(60) == -signal.SIGINT
    assert not any(line.startswith("play") for line in actions("turn-the-tide-1.txt"))


def test_a_closed_pipe_saves_the_game(tool):
    child = tool.start(PLAY, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert child.stdout.readline()
    child.stdout.close()
    child.stdin.write(b"4\n")
    child.stdin.flush()
    assert child.wait(60) == 1
    assert b"saved in goofspiel-1.txt" in child.stderr.read()
    assert actions()[1] == "bid 4"


def test_no_unrelated_file_is_overwritten(tool):
    SAVED.write_text("a shopping list")
    text = tool(PLAY, stdin=f"4\nsave {SAVED}\n")
    assert "already exists" in text
    assert SAVED.read_text() == "a shopping list"

    annotated = Path("goofspiel-2.txt").read_text() + "# a good start\n"
    Path("goofspiel-2.txt").write_text(annotated)
    tool("play goofspiel-2.txt", stdin="5\n")
    assert Path("goofspiel-2.txt").read_text() == annotated
    assert actions("goofspiel-3.txt")[1::3] == ["bid 4", "bid 5"]


def test_a_save_keeps_its_name_and_the_records_notes(tool):
    Path("rules.txt").write_text("game: goofspiel\nx-Club: Zoë's #1\n", encoding="utf-8")
    tool("play rules.txt --bots random", stdin="save My Game.txt\n4\nquit\n")
    assert "x-Club: Zoë's #1\n" in Path("My Game.txt").read_text(encoding="utf-8")
    assert actions("My Game.txt")[1] == "bid 4"


def test_looking_in_leaves_no_file(tool, duel):
    tool(PLAY, stdin="quit\n")
    assert "player 1 wins; scores 2, 3" in tool("play", duel)
    assert list(Path().iterdir()) == [Path(duel)]


@pytest.mark.parametrize("ctrl_c", [False, True])
def test_a_game_whose_folder_has_gone_is_saved_elsewhere(tool, ctrl_c):
    Path("saves").mkdir()
    terminal = tool.at_terminal(PLAY + " --save saves/game.txt")
    terminal.read_until("> ")
    Path("saves").rename("moved")
    terminal.type("4\n")
    terminal.read_until("> ")
    if ctrl_c:
        terminal.child.send_signal(signal.SIGINT)
    else:
        terminal.type("quit\n")
    rescue = re.search(r"the game is in (.*) instead", terminal.read_until(" instead"))[1]
    assert terminal.child.wait(60) == 1
    assert actions(rescue)[1] == "bid 4"


def test_a_deal_is_told_briefly(tool):
    text = tool("play jelly-monster-lab --bots random")
    assert text.count("lab a is dealt") == 1
    assert "lab a is dealt a hidden part (6 times)" in text
    assert re.search(r"player 0 draws x\d+, x\d+", text)


def test_many_choices_are_folded_until_asked_for(tool):
    summary, some, every, _ = tool("play blob-ball", stdin="move k1\nmoves\n").split("player 0> ")
    assert "move {character} {space}: 90 ways" in summary
    assert "move k1: e1 g1 f2" in some
    assert every.count("  move ") == 12


def test_enter_makes_a_forced_move(tool):
    tool("simulate jelly-monster-lab --games 1 --records out")
    whole = next(Path("out").iterdir()).read_text().splitlines(keepends=True)
    trace = tool("replay - --trace", stdin="".join(whole)).splitlines()
    step = next(
        n for n, line in enumerate(trace) if re.match(r'{"to_move":\d,"legal":\["[^"]*"]', line)
    )
    start = len(whole) - len(trace) + 1
    Path("forced.txt").write_text("".join(whole[: start + step]))
    assert "(press Enter)" in tool("play forced.txt --player all --save game.txt", stdin="\n\n")
    assert actions("game.txt")[step] == whole[start + step].strip()


def test_a_journal_with_an_early_bid_is_told_and_played_on(tool):
    journal = "format: 2\ngame: goofspiel\njournal:\n1. chance: prize 2;\n2. player 1: bid 12;\n"
    Path("table.txt").write_text(journal)
    assert "2. player 1 bids 12" in tool("replay table.txt")
    tool("play table.txt --bots random --save game.txt", stdin="quit\n")
    tool("play game.txt", stdin="4\n")
    assert actions("game.txt")[:3] == ["prize 2", "bid 4", "bid 12"]
    assert Path("table.txt").read_text() == journal
    assert 'line 5: the line "2. player 1: bid 1" is torn' in tool.error(
        "show -", stdin=journal[:-3]
    )
