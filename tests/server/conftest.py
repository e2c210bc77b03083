"""Runs examples/server on loopback, and talks to it as a page would."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from websockets.sync.client import connect

import tablerules

PROGRAM = Path(__file__).parents[2] / "examples/server/server.py"
BAD_DISK = Path(__file__).with_name("on_a_bad_disk.py")
PATIENCE = 60


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.events = []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if "view" in message:
            assert message["since"] == len(self.events), "a step was skipped or repeated"
            self.events += message["events"]
            self.view = tablerules.View.from_json(message["view"])
            self.ticket = message["ticket"]
        return message

    def until(self, ready):
        while not ready():
            self.receive()

    def ask(self, **message):
        self.send(**message)
        return self.receive()

    def refusal(self):
        while (message := self.receive())["type"] != "refused":
            pass
        return message["code"]

    def a_move(self):
        action = self.view.game.action_text(self.view.legal_actions()[0])
        return {"type": "move", "action": action, "ticket": self.ticket}

    def play(self):
        """Makes a move, and waits until it is acknowledged."""
        move = self.a_move()
        self.send(**move)
        self.until(lambda: self.ticket > move["ticket"])
        return move


class Server:
    def __init__(self, folder, closing):
        self.web, self.rooms, self.log = folder / "web", folder / "rooms", folder / "log"
        self.folder, self.closing = folder, closing
        self.web.mkdir()
        (self.web / "index.html").write_text("<title>Table</title>")
        self.command = [sys.executable, BAD_DISK, folder, PROGRAM, "--port=0", "--web", self.web]
        self.command += ["--rooms", self.rooms]

    def start(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments], stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.closing.enter_context(self.process)
        self.closing.callback(self.process.kill)
        said = self.process.stdout.readline()
        assert said.startswith("serving http://127.0.0.1:"), self.log.read_text()
        self.address = said.split("/")[2]
        return self

    def restart(self, *arguments, meanwhile=lambda: None):
        self.process.kill()
        self.process.wait()
        meanwhile()
        self.start(*arguments)

    @contextmanager
    def disk(self, fault):
        """For the length of the block it is "slow" or "broken"."""
        (self.folder / fault).touch()
        yield
        (self.folder / fault).unlink()
        (self.folder / "hanging").unlink(missing_ok=True)

    def wait_for(self, ready):
        deadline = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def await_hanging(self):
        self.wait_for((self.folder / "hanging").exists)

    def slow_socket(self):
        """One that takes little before it is read."""
        host, port = self.address.split(":")
        slow = self.closing.enter_context(socket.socket())
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 14)
        slow.settimeout(PATIENCE)
        slow.connect((host, int(port)))
        return slow

    def connect(self, **settings):
        opened = connect(f"ws://{self.address}/ws", proxy=None, **{"max_queue": None} | settings)
        return Client(self.closing.enter_context(opened))

    def create(self, game="goofspiel", options="", bots=(None, None), timeout=None, **more):
        seats = [{"name": f"P{seat}", "bot": bot} for seat, bot in enumerate(bots)]
        wanted = {"game": game, "options": options, "seats": seats, "timeout": timeout}
        return self.connect().ask(type="create", **wanted, **more)

    def join(self, key):
        client = self.connect()
        assert client.ask(type="join", key=key)["type"] == "table"
        return client

    @property
    def journal(self):
        [path] = self.rooms.glob("*.txt")
        return path

    def record(self):
        return tablerules.Record.parse(self.journal.read_bytes(), recover=True)


@pytest.fixture
def server(tmp_path):
    with ExitStack() as closing:
        running = Server(tmp_path, closing).start()
        yield running
    assert "Traceback" not in running.log.read_text()
