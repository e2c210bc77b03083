import http.client
import json
import os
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


def get(server, path):
    connection = http.client.HTTPConnection(server.address)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.getheader("Content-Type"), response.read()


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
    known = {"type", "since", "events", "view", "ticket", "present", "stand_ins"}
    for viewer, client in (*enumerate(players), (tablerules.SPECTATOR, spectator)):
        assert client.events == record.events(viewer) != record.events(tablerules.REFEREE)
        assert client.heard[0].keys() == known | {"viewer", "seats", "timeout"}
        assert all(message.keys() == known for message in client.heard[1:])
        for message in client.heard:
            state = record.state_at(message["since"] + len(message["events"]))
            assert message["view"] == state.view(viewer).to_json()
    said = json.dumps([client.heard for client in (*players, spectator)])
    for key in (*made["keys"][:2], made["spectator"]):
        assert key not in said + server.journal.read_text()
    assert server.journal.stat().st_mode & 0o077 == 0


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
