"""examples/server with a module. tests/server has the rest, and tests/web a whole outside game."""

import json
import subprocess
import sys
from pathlib import Path

from websockets.sync.client import connect

PROGRAM = Path(__file__).parents[2] / "examples/server/server.py"


def test_a_games_bug_refuses_the_move_and_is_logged(modules, tmp_path):
    (tmp_path / "index.html").touch()
    command = [sys.executable, PROGRAM, "--port=0", "--web=.", "--module", modules["brim"]]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as server:
        try:
            with connect(f"ws://{server.stdout.readline().split('/')[2]}/ws") as socket:

                def ask(**message):
                    socket.send(json.dumps(message))
                    return json.loads(socket.recv(60))

                seats = [{"name": "Red"}, {"name": "Blue"}]
                keys = ask(type="create", game="brim", options="extra=1", seats=seats)["keys"]
                ticket = ask(type="join", key=keys[0])["ticket"]
                assert ask(type="move", action="pour 0", ticket=ticket)["code"] == "broken-game"
        finally:
            server.kill()
        assert "the game brim has a bug: a pile is past its capacity" in server.stderr.read()


def test_what_is_no_module_stops_the_server(run, tmp_path):
    (tmp_path / "index.html").touch()
    command = sys.executable, PROGRAM, "--port=0", "--web", tmp_path, "--rooms", tmp_path
    assert run(*command, "--module", "no.so", status=1) == "error: no.so: there is no such file\n"
