"""Browsers at a table of examples/server. tests/server has the protocol's own tests."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tablerules

PROGRAM = Path(__file__).parents[2] / "examples/server/server.py"
WEB = Path(os.environ["TABLERULES_BUILD"]) / "web"


class Server:
    def __init__(self, rooms):
        self.rooms, self.port = rooms, 0
        self.start()

    def start(self):
        command = [sys.executable, PROGRAM, f"--port={self.port}", "--web", WEB]
        self.process = subprocess.Popen(
            [*command, "--rooms", self.rooms], stdout=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().removeprefix("serving ").strip()
        self.port = int(self.address.removeprefix("http://127.0.0.1:").strip("/"))

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.communicate()

    def record(self):
        [journal] = self.rooms.glob("*.txt")
        return tablerules.Record.parse(journal.read_bytes(), recover=True)


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "rooms")
    yield running
    running.kill()


def invite(host, game, seats, **options):
    """The links for the people, and then the spectators'."""
    host.choose(game, seats, **options)
    host.press("Invite friends")
    links = host[".invitations input"]
    expect(links).to_have_count([*seats, options.get("chance")].count("person") + 1)
    return links.evaluate_all("all => all.map((each) => each.value)")


def play_a_card(visitor, seat):
    card = visitor.random.choice(visitor.lit("card"))
    visitor.click(seat=seat, card=card)
    return f"play {card}"


def cards_in(message):
    """Every card of Turn the Tide that a message names."""
    view = json.loads(message["view"])["view"]
    named = [event.get("card") for step in message["events"] for event in step]
    held = [card for hand in view["hands"] for card in hand]
    return {*named, *held, *view["played"], *view["revealed"], view["bid"]} - {None}


def cards_seen(record, viewer):
    """After each step, by the referee: the cards that the viewer has held, or that were shown."""
    seen = [set()]
    for step, events in enumerate(record.events(tablerules.REFEREE), 1):
        shown = {event["card"] for event in events if event["kind"] == "bid-revealed"}
        hands = json.loads(record.state_at(step).to_json())["state"]["hands"]
        seen.append(seen[-1] | shown | set([] if viewer == tablerules.SPECTATOR else hands[viewer]))
    return seen


def check_secrecy(visitor, viewer, record, others_keys):
    told, seen = record.events(viewer), cards_seen(record, viewer)
    updates = [message for message in visitor.received if "view" in message]
    assert set().union(*map(cards_in, updates)), "no card was sent at all"
    for message in updates:
        since, steps = message["since"], message["since"] + len(message["events"])
        assert cards_in(message) <= seen[steps]
        assert message["view"] == record.state_at(steps).view(viewer).to_json()
        assert message["events"] == told[since:steps]
        assert (message["record"] is not None) == record.state_at(steps).is_over
    everything = json.dumps(visitor.received)
    assert not [key for key in others_keys if key in everything]


def test_two_browsers_and_a_bot_finish_a_game_across_a_crash_and_see_no_secret(visit, server):
    red = visit(server.address)
    links = invite(red, "turn-the-tide", ["person", "person", "easy"], rounds=1)
    red.received.clear()  # the host is sent every link
    red.page.get_by_role("link", name="Sit here").first.click()
    blue = visit(links[1])
    people, played = [red, blue], [[], []]
    for seat, visitor in enumerate(people):
        visitor.await_turn()
        played[seat].append(play_a_card(visitor, seat))

    # In mid-trick: Red's card has been acknowledged, and Blue's is sent but never read.
    expect(red[".log"]).to_contain_text("takes tide")
    expect(blue[".log"]).to_contain_text("takes tide")
    red.await_turn()
    played[0].append(play_a_card(red, 0))
    red.expect_prompt("Waiting for Blue")
    server.process.send_signal(signal.SIGSTOP)
    os.waitpid(server.process.pid, os.WUNTRACED)
    blue.await_turn()
    played[1].append(play_a_card(blue, 1))
    server.kill()
    expect(red[".trouble"]).to_have_text("Reconnecting…")
    expect(blue[".trouble"]).to_have_text("Reconnecting… Your move will be sent.")
    assert server.record().end.waiting_for == [1]
    server.start()
    for visitor in people:
        expect(visitor[".trouble"]).to_be_empty()
        visitor.errors[:] = [each for each in visitor.errors if "WebSocket connection" not in each]

    # A seat that is out of a round has no turn, and waits for the other.
    deadline, finished = time.monotonic() + 900, set()
    while len(finished) < 2:
        assert time.monotonic() < deadline, "the game is stuck"
        for seat, other in enumerate(["Blue", "Red"]):
            settled = f".turn.yours, .turn.over, .turn:has(h2:has-text('{other}'))"
            classes = people[seat][settled].get_attribute("class").split()
            if "yours" in classes:
                played[seat].append(play_a_card(people[seat], seat))
            if "over" in classes:
                finished.add(seat)

    record = server.record()
    text = record.end.game.action_text
    keys = [link.partition("#key=")[2] for link in links]
    assert record.end.is_over
    assert red[".ranking"].inner_text() == blue[".ranking"].inner_text()
    for seat, visitor in enumerate(people):
        assert [text(action) for mover, action in record.steps if mover == seat] == played[seat]
        check_secrecy(visitor, seat, record, [keys[1 - seat]])

    blue.press("Review")
    blue.press("Play on from here")
    expect(blue[".roster small"]).to_have_text(["normal bot", "you", "easy bot"])


def test_a_spectator_sees_no_hand_and_cannot_move(visit, server):
    red = visit(server.address)
    links = invite(red, "turn-the-tide", ["person", "skill", "easy"])
    watcher = visit(links[-1])
    watcher.expect_prompt("Waiting for Red")
    expect(watcher[".roster small"].first).to_have_text("away")
    assert watcher[".pane [data-card], .tray button"].count() == 0

    red.page.goto(links[0])
    red.await_turn()
    red.press("Hint")
    expect(red[".message"]).to_contain_text("Hint: play your")
    card = play_a_card(red, 0).split()[1]
    expect(watcher[".log"]).to_contain_text(f"Red shows {card}")
    expect(watcher[".roster .awaited"]).to_have_count(1)
    check_secrecy(watcher, tablerules.SPECTATOR, server.record(), [links[0].partition("=")[2]])

    watcher.page.goto(f"{server.address}#key=mistyped")
    expect(watcher[".notice [role=alert]"]).to_be_visible()


def test_links_that_cannot_be_stored_are_not_lost_in_silence(visit, server):
    red = visit(server.address)
    red.choose("primordial-soup", ["person"] * 3)
    red.press("Play here")
    red.await_turn()
    red.fill_storage()
    links = invite(red, "goofspiel", ["person", "person"])
    expect(red["[role=alert]"]).to_contain_text("will not store these links")
    red["a[href='#']"].click()
    expect(red[".shelf li:has(.trouble) b"]).to_have_text(["Goofspiel"])

    asked = []
    red.page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
    assert red.page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    red[".shelf li:has-text('Soup') button"].click()
    expect(red[".shelf .trouble"]).to_have_count(0)
    red.page.reload()
    red[".shelf a"].click()
    expect(red[".invitations input"].first).to_have_value(links[0])
    assert (asked, red["[role=alert]"].count()) == (["confirm"], 0)


def test_a_player_is_told_that_a_bot_stood_in(visit, server):
    red = visit(server.address)
    red.choose("goofspiel", ["person", "easy"], cards=2)
    red["option[value='30']"].evaluate("option => { option.value = 0.1; option.selected = true }")
    red.press("Invite friends")
    red.page.get_by_role("link", name="Sit here").click()
    expect(red[".turn.over .trouble"]).to_have_text("Time ran out, so a bot moved for you.")


def test_a_dealer_deals_from_afar_and_a_kept_card_is_clicked_back(visit, server):
    red = visit(server.address)
    seat, chance, _ = invite(red, "jelly-monster-lab", ["person", "easy"], chance="person")
    dealer = visit(chance)
    red.page.goto(seat)
    red.expect_prompt("Waiting for Chance")
    dealer.press("Deal green")
    expect(dealer[".log li"]).to_have_text(["Lab a is dealt green"])
    dealer.press("Draw for me")
    expect(red[".log li"]).to_have_count(2)
    assert "green" not in json.dumps([message["events"] for message in red.received[1:]])
    dealer.press("Draw the rest")

    red[".tray button"].first.click()
    red[".tray .move"].wait_for()
    before = server.record().step_count
    kept = red.lit("card")[-2:]
    for card in kept:
        red[f".halo.target:not(#hand-0 *):is([data-card={card}] > *)"].click()
    red[f"#hand-0 [data-card={kept[0]}]"].click()
    red[".tray .move"].click()
    expect(dealer[".log"]).to_contain_text("Red is done")
    record = server.record()
    made = [record.end.game.action_text(action) for _, action in record.steps[before:]]
    assert made[:2] == [f"keep {kept[1]}", "done"]
