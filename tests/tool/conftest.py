"""Runs the built tool as a user would, each test in an empty folder of its own."""

import contextlib
import fcntl
import json
import os
import pty
import resource
import select
import signal
import struct
import subprocess
import termios
from pathlib import Path

import pytest

TOOL = str(Path(os.environ["TABLERULES"]).resolve())
GAMES = json.loads(subprocess.check_output([TOOL, "games", "--json"]))
PATIENCE = 60  # seconds


def reset_signals():
    """A shell's background job inherits an ignored Ctrl-C, which the tool would respect."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Tool:
    """A command is its words, then any arguments that may hold spaces."""

    def __init__(self):
        self.children = contextlib.ExitStack()

    def run(self, words, *more, stdin="", status=0, disk=None, stdout=subprocess.PIPE, warns=False):
        """`disk` is the most bytes that a file may take."""

        def limit_files():
            if disk is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (disk, disk))

        done = subprocess.run(
            [TOOL, *words.split(), *more],
            input=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=limit_files,
            timeout=PATIENCE,
            check=False,
        )
        assert done.returncode == status, done.stderr
        assert (done.stderr == "") == (status == 0 and not warns), done.stderr
        return done

    def __call__(self, *arguments, **options):
        return self.run(*arguments, **options).stdout

    def json(self, words, *more, **options):
        return json.loads(self(words + " --json", *more, **options))

    def error(self, *arguments, status=1, **options):
        return self.run(*arguments, status=status, **options).stderr

    def start(self, words, **options):
        child = subprocess.Popen([TOOL, *words.split()], preexec_fn=reset_signals, **options)
        self.children.enter_context(child)
        self.children.callback(child.kill)
        return child

    def peak_megabytes(self, words):
        child = self.start(words, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0
        return usage.ru_maxrss / 1024

    def at_terminal(self, words, **environment):
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.children.callback(os.close, ours)
        env = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
        child = self.start(words, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)
        return Terminal(child, ours)


class Terminal:
    def __init__(self, child, descriptor):
        self.child = child
        self.descriptor = descriptor

    def type(self, text):
        os.write(self.descriptor, text.encode())

    def read_until(self, end):
        text = b""
        while not text.endswith(end.encode()):
            assert select.select([self.descriptor], [], [], PATIENCE)[0], text
            text += os.read(self.descriptor, 1)
        return text.decode()


@pytest.fixture
def tool(tmp_path, monkeypatch):
    for folder in ("here", "temp"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    runner = Tool()
    with runner.children:
        yield runner


@pytest.fixture(params=GAMES, ids=lambda game: game["name"])
def game(request):
    """Each game's description."""
    return request.param


@pytest.fixture
def duel(tool):
    """The name of a record of a whole game, which seat 1 wins by 3 to 2."""
    actions = ["prize 3", "bid 1", "bid 3", "prize 2", "bid 3", "bid 1"]
    Path("duel.txt").write_text("game: goofspiel\nplayers: 2\ncards: 3\n" + "\n".join(actions))
    return "duel.txt"
