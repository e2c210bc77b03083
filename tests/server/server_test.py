import gzip
import http.client
import json
import os
import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets import ConnectionClosed, InvalidStatus

import tablerules

TIDE = {"game": "turn-the-tide", "options": "players=3", "bots": (None, None, "easy")}


def seated(server, **room):
    made = server.create(**room)
    return made, [server.join(key) for key in made["keys"] if key]


def play_to_the_end(client):
    while not client.view.is_over:
        if client.view.legal_actions():
            client.play()
        else:
            client.receive()


def get(server, path, encodings="identity"):
    connection = http.client.HTTPConnection(server.address)
    connection.request("GET", path, headers={"Accept-Encoding": encodings})
    with connection.getresponse() as response:
        body = response.read()
        assert (response.getheader("Content-Encoding") == "gzip") == body.startswith(b"\x1f\x8b")
        return response.status, response.getheader("Content-Type"), body


def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.until(lambda: False)
    return closed.value.rcvd.code


def test_everyone_is_told_just_what_the_library_lets_them_see(server):
    made, players = seated(server, **TIDE)
    spectator = server.join(made["spectator"])
    with ThreadPoolExecutor() as pool:
        list(pool.map(play_to_the_end, (*players, spectator)))

    record = server.record()
    assert record.end.is_over
    known = {"type", "since", "events", "view", "ticket", "present", "stand_ins", "record"}
    for viewer, client in (*enumerate(players), (tablerules.SPECTATOR, spectator)):
        assert client.events == record.events(viewer) != record.events(tablerules.REFEREE)
        assert client.heard[0].keys() == known | {"viewer", "seats", "chance", "timeout"}
        assert all(message.keys() == known for message in client.heard[1:])
        for message in client.heard:
            state = record.state_at(message["since"] + len(message["events"]))
            assert message["view"] == state.view(viewer).to_json()
            assert (message["record"] is not None) == state.is_over
        opened = tablerules.Record.parse(client.heard[-1]["record"])
        assert (opened.steps, opened.notes) == (record.steps, [])
    said = json.dumps([client.heard for client in (*players, spectator)])
    for key in (*made["keys"][:2], made["spectator"]):
        assert key not in said + server.journal.read_text()
    assert server.journal.stat().st_mode & 0o077 == 0


def test_a_dealer_enters_the_cards_and_alone_sees_them_all(server):
    made, (ann, bob) = seated(server, **TIDE, chance={"name": "Dee"})
    dee = server.join(made["chance"])
    assert (dee.heard[0]["viewer"], ann.heard[0]["chance"]) == (tablerules.CHANCE, {"name": "Dee"})
    assert len(dee.heard[0]["offered"]) == len(server.record().end.legal_actions())
    card, _ = dee.heard[0]["offered"][-1]
    ann.send(type="draw", ticket=0)
    assert ann.refusal() == "not-seated"
    ann.send(type="move", action=card, ticket=0)
    assert ann.refusal()
    dee.ask(type="move", action=card, ticket=0)
    assert dee.ask(type="draw", ticket=0)["code"] == "stale-ticket"
    dee.ask(type="draw", ticket=1)
    assert len(dee.events) == 2
    bob.until(lambda: len(bob.events) == 2)
    assert bob.events == server.record().events(1) != dee.events
    assert not any("offered" in message for message in bob.heard)

    server.restart()
    dee = server.join(made["chance"])
    record = server.record()
    assert record.end.game.action_text(record.actions[0]) == card
    assert dee.events == record.events(tablerules.REFEREE)
    assert dee.view == record.end.view(tablerules.REFEREE)
    assert dee.ask(type="draw", ticket=2, all=True)["offered"] == []
    assert dee.view.waiting_for == [0, 1, 2]
    dee.send(type="draw", ticket=dee.ticket)
    assert dee.refusal() == "not-your-turn"


def test_a_dealer_of_secrets_holds_no_other_seat(server):
    assert server.create(**TIDE, chance={"name": "p1 "})["code"] == "bad-room"
    assert server.create(**TIDE, chance={"name": "Dee", "bot": "easy"})["code"] == "bad-room"
    assert server.create("primordial-soup", "players=3", [None] * 3, chance={"name": "P1"})[
        "chance"
    ]


def test_the_computer_draws_for_a_dealer_whose_time_is_up(server):
    made, (ann,) = seated(server, bots=(None, "skill:15"), timeout=0.1, chance={"name": "Dee"})
    server.join(made["chance"])
    ann.until(lambda: ann.events)
    assert ann.heard[-1]["stand_ins"] == [tablerules.CHANCE]


def test_no_two_deals_or_keys_are_alike(server):
    rooms = [seated(server, **TIDE) for _ in range(2)]
    assert rooms[0][1][0].events[:36] != rooms[1][1][0].events[:36]
    keys = {key for made, _ in rooms for key in (*made["keys"][:2], made["spectator"])}
    assert len(keys) == 6
    assert min(map(len, keys)) >= 22


def test_a_repeated_move_is_refused_even_after_a_restart(server):
    made, (ann, bob) = seated(server)
    move = ann.play()
    bob.play()
    again = move | {"action": "bid 2"}  # which would be legal
    ann.send(**again)
    assert ann.refusal() == "stale-ticket"
    server.restart()
    assert server.join(made["keys"][0]).ask(**again)["code"] == "stale-ticket"
    assert server.record().ticket(0) == 1


def test_forged_messages_are_refused_and_change_nothing(server):
    made, (ann, _) = seated(server)
    before = server.journal.read_bytes()
    move = ann.a_move()
    for client in (server.connect(), server.join(made["spectator"])):
        assert client.ask(**move)["code"] == "not-seated"
    for key in ("", made["keys"][0][:-1], "../rooms"):
        assert server.connect().ask(type="join", key=key)["code"] == "bad-key"

    forgeries = [
        (move | {"seat": 1}, "bad-message"),
        ({"type": "join", "key": made["keys"][1]}, "bad-message"),
        ({"type": "move", "action": "bid 1"}, "bad-message"),
        *((move | {"ticket": bad}, "bad-message") for bad in (None, False, "0", 0.0, -1, 2**70)),
        *((move | {"action": bad}, "bad-message") for bad in (0, "bid 1\nbid 2", "\ud800")),
        (move | {"ticket": 1}, "stale-ticket"),
        (move | {"action": "dance"}, "bad-notation"),
        (move | {"action": "prize 1"}, ann.view.check("prize 1").code),
    ]
    for message, code in forgeries:
        ann.send(**message)
        assert ann.refusal() == code, message
    for frame in ("", "{", "null", "[" * 4000, '{"type": []}', json.dumps(move).encode()):
        ann.socket.send(frame)
        assert ann.refusal() == "bad-message", frame
    assert server.journal.read_bytes() == before
    ann.play()


def test_a_room_that_makes_no_sense_is_refused(server):
    ann = {"name": "Ann"}
    good = {"type": "create", "game": "goofspiel", "seats": [ann, ann]}
    seats = [{"name": ""}, {"name": "x" * 25}, {"name": "a\nb"}, ann | {"bot": "mcts:1000000"}, 1]
    seats.append(ann | {"bot": "skill:101"})
    client = server.connect()
    for change in (
        {"game": "chess"},
        {"options": "players=99"},
        {"seats": [ann]},
        *({"seats": [ann, seat]} for seat in seats),
        *({"timeout": timeout} for timeout in (0, "1", True, float("nan"), 10**400)),
    ):
        assert client.ask(**good | change)["code"] == "bad-room", change
    assert list(server.rooms.iterdir()) == []
    names = ["<b>Zoë</b> 🎲", ' x-room: "#']
    made = client.ask(**good | {"seats": [{"name": name} for name in names]})
    assert [seat["name"] for seat in server.join(made["spectator"]).heard[0]["seats"]] == names


def test_size_and_rate_are_limited(server):
    _, (ann, bob) = seated(server)
    bob.socket.send(json.dumps(bob.a_move()).ljust(4097))
    assert close_code(bob) == 1009
    flooder = server.connect()
    for _ in range(200):
        try:
            flooder.socket.send("{}")
        except ConnectionClosed:
            break
    assert close_code(flooder) == 1008
    ann.socket.send(json.dumps(ann.a_move()).ljust(4096))
    ann.until(lambda: ann.ticket == 1)
    assert server.record().ticket(1) == 0


def test_only_a_long_idle_room_makes_way_for_another(server):
    server.restart("--most-rooms=1")
    first = server.create()
    assert server.create()["code"] == "too-many-rooms"
    server.restart("--most-rooms=1")
    os.utime(server.journal, (0, time.time() - 86400))
    assert server.create()["code"] == "too-many-rooms"
    os.utime(server.journal, (0, 0))
    assert server.create()["type"] == "created"
    assert server.connect().ask(type="join", key=first["spectator"])["code"] == "bad-key"
    assert server.record().step_count == 1


def test_spectators_cannot_crowd_a_player_out(server):
    server.restart("--most-connections=35")
    made = server.create()
    for _ in range(32):
        server.join(made["spectator"])
    assert server.connect().ask(type="join", key=made["spectator"])["code"] == "room-full"
    server.join(made["keys"][0]).play()
    with pytest.raises(InvalidStatus, match="503"):
        server.connect()


@pytest.mark.parametrize("torn", [b"", b"99. player 1: bid 1"])
def test_a_kill_in_mid_trick_loses_no_acknowledged_move(server, torn):
    made, (ann, _) = seated(server, **TIDE)
    ann.play()

    def tear():
        with server.journal.open("ab") as file:
            file.write(torn)

    server.restart(meanwhile=tear)
    back, bob = (server.join(key) for key in made["keys"][:2])
    assert (back.ticket, bob.ticket) == (1, 0)
    assert back.events[: len(ann.events)] == ann.events
    bob.play()
    back.until(lambda: back.view.legal_actions())
    back.play()
    server.restart()
    assert server.join(made["keys"][0]).ticket == 2


def test_a_move_that_cannot_be_saved_is_not_made(server):
    _, (ann, bob) = seated(server)
    journal = server.journal
    aside = journal.rename(journal.with_suffix(".aside"))
    ann.send(**ann.a_move())
    assert ann.refusal() == "not-saved"
    aside.rename(journal)
    bob.play()
    assert bob.view.waiting_for == [0]
    ann.play()
    assert ann.events == server.record().events(0)


def test_nobody_hears_of_a_step_that_the_disk_lacks_and_nobody_else_waits_for_it(server):
    made, (ann, bob) = seated(server)
    with server.disk("slow"):
        ann.send(**ann.a_move())
        server.await_hanging()
        bob.send(**bob.a_move())
        spectator = server.join(made["spectator"])
        assert spectator.view.waiting_for == [0, 1]
        again = server.join(made["keys"][0])
        assert again.ticket == 0
        assert again.ask()["code"] == "bad-message"
    for client, viewer in ((ann, 0), (again, 0), (bob, 1), (spectator, tablerules.SPECTATOR)):
        client.until(lambda client=client: len(client.events) == 4)
        assert client.events == server.record().events(viewer)


def test_a_move_whose_sync_fails_is_not_made_even_after_a_restart(server):
    made, (ann, _) = seated(server)
    for restart in (True, False):
        with server.disk("broken"):
            ann.send(**ann.a_move() | {"action": "bid 7"})
            assert ann.refusal() == "not-saved"
        if restart:
            server.restart()
            ann = server.join(made["keys"][0])
    move = ann.play()
    assert server.journal.read_text().endswith(f"\n2. player 0: {move['action']};\n")


def test_a_player_who_comes_back_while_the_stand_in_saves_gets_one_move(server):
    made = server.create(timeout=0.1, bots=(None, "easy"))
    server.wait_for(lambda: server.record().ticket(1) == 1)
    spectator = server.join(made["spectator"])
    spectator.until(lambda: spectator.view.waiting_for == [0])
    with server.disk("slow"):
        ann = server.join(made["keys"][0])
        server.await_hanging()
        ann.socket.close()
        spectator.until(lambda: spectator.heard[-1]["present"] == [] and len(spectator.heard) > 2)
        ann = server.join(made["keys"][0])
        ann.send(**ann.a_move())
    assert ann.refusal() == "stale-ticket"
    assert ann.events == server.record().events(0)[: len(ann.events)]
    assert ann.heard[1]["stand_ins"] == [0]


def test_a_room_that_is_not_made_takes_no_place_and_costs_none(server):
    server.restart("--most-rooms=1")
    first = server.create()
    old = server.journal
    os.utime(old, (0, 0))
    with server.disk("broken"):
        assert server.create()["code"] == "not-saved"
    assert list(server.rooms.iterdir()) == [old]

    with server.disk("slow"):
        impatient = server.connect()
        impatient.send(type="create", game="goofspiel", seats=[{"name": "Ann"}] * 2)
        server.await_hanging()
        impatient.socket.close()
    server.wait_for(lambda: list(server.rooms.iterdir()) == [old])
    server.join(first["spectator"]).socket.close()

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: server.create()["type"], range(4)))
    assert sorted(answers) == ["created", "refused", "refused", "refused"]
    assert list(server.rooms.iterdir()) == [server.journal] != [old]


def test_a_journal_deleted_by_hand_frees_its_place(server):
    server.restart("--most-rooms=1")
    for has_guests in (False, True):
        made = server.create()
        if has_guests:
            server.join(made["keys"][0])
        server.journal.unlink()
    assert server.create()["type"] == "created"
    assert server.connect().ask(type="join", key=made["spectator"])["code"] == "bad-key"


def test_a_journal_that_an_editor_saved_goes_on(server):
    made, (ann, _) = seated(server)
    ann.play()
    text = f"# Friday\n{server.journal.read_text().strip()}".replace("\n", "\r\n")
    server.restart(meanwhile=lambda: server.journal.write_bytes(text.encode("utf-8-sig")))
    server.join(made["keys"][1]).play()
    assert server.record().step_count == 4
    assert text.encode() in server.journal.read_bytes()


def test_a_client_that_stops_reading_is_dropped(server):
    server.restart("--patience=0.5")
    made = server.create("primordial-soup", bots=(None, None, None, None))
    watcher = server.join(made["spectator"])
    deaf = server.connect(sock=server.slow_socket(), max_queue=1, close_timeout=0)
    deaf.send(type="join", key=made["keys"][0])
    watcher.until(lambda: watcher.heard[-1]["present"] == [0])
    for _ in range(400):  # each coming and going is news
        server.join(made["keys"][1]).socket.close()
        if not all(0 in watcher.receive()["present"] for _ in range(2)):
            break
    watcher.until(lambda: 0 not in watcher.heard[-1]["present"])


def test_a_download_lasts_as_long_as_it_makes_progress(server):
    server.restart("--patience=0.5")
    body = random.Random(1).randbytes(1 << 20)
    (server.web / "big.wasm").write_bytes(body)
    silent, stalled, slow = (server.slow_socket() for _ in range(3))
    for each in (stalled, slow):
        each.sendall(b"GET /big.wasm HTTP/1.1\r\nHost: here\r\n\r\n")
    with slow.makefile("rb") as file:
        parts = []
        while part := file.read(1 << 15):
            parts.append(part)
            time.sleep(0.05)
    assert b"".join(parts).endswith(body)
    assert silent.recv(1) == b""
    with stalled.makefile("rb") as file:
        assert len(file.read()) < len(body)


def test_files_are_compressed_for_those_who_take_it(server):
    for body in (b"\0asm" * 1000, b"rebuilt" * 1000):
        (server.web / "a.wasm").write_bytes(body)
        assert gzip.decompress(get(server, "/a.wasm", "br, gzip;q=0.5")[2]) == body
        for encodings in ("identity", "br", "gzip;q=0, br"):
            assert get(server, "/a.wasm", encodings)[2] == body


def test_a_damaged_journal_costs_only_its_own_room(server):
    made = server.create()
    damaged = server.rooms / "damaged.txt"
    server.restart(meanwhile=lambda: damaged.write_text("not a journal"))
    server.join(made["keys"][0]).play()
    assert damaged.read_text() == "not a journal"
    assert "damaged.txt" in server.log.read_text()


def test_two_servers_cannot_share_their_rooms(server):
    second = subprocess.run(server.command, capture_output=True, text=True, timeout=60)
    assert (second.returncode, second.stdout) == (1, "")
    assert "another server" in second.stderr


@pytest.mark.parametrize("idle", [0, 1])
def test_a_bot_stands_in_once_everybody_has_come(server, idle):
    made = server.create(timeout=0.1)
    first = server.join(made["keys"][idle])
    time.sleep(0.3)
    assert server.record().step_count == 1
    server.join(made["keys"][1 - idle]).socket.close()
    first.until(lambda: first.view.is_over)
    assert {seat for message in first.heard for seat in message["stand_ins"]} == {0, 1}
    record = server.record()
    notes = {record.step_note(at) for at, (seat, _) in enumerate(record.steps) if seat >= 0}
    assert notes == {"stand-in"}


def test_it_serves_the_table_and_nothing_else(server):
    server.create()
    (server.web / "tablerules.wasm").write_bytes(b"\0asm\xff")
    assert get(server, "/") == get(server, "/?a=b") == (200, "text/html", b"<title>Table</title>")
    assert get(server, "/tablerules.wasm") == (200, "application/wasm", b"\0asm\xff")
    assert json.loads(get(server, "/server.json")[2]) == {"online": True}
    secret = f"rooms/{server.journal.name}"
    for path in (f"/../{secret}", f"/%2e%2e/{secret}", f"/{server.journal}", "/..", "/.", "/%00"):
        assert get(server, path)[0] == 404, path


def test_only_its_own_page_may_connect(server):
    assert server.connect(origin=f"http://{server.address}").ask()["code"] == "bad-message"
    for origin in ("http://127.0.0.1:1", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            server.connect(origin=origin)
