"""Chromium, and the table served from a folder of a plain web server."""

import http.server
import os
import shutil
import threading
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from visitor import Visitor

WEB = Path(os.environ["TABLERULES_BUILD"]) / "web"
PATIENCE = 120_000  # milliseconds; only a failure waits this long

# A new game's seed is the page's only draw of 64 bits. Here it counts up, so that tests repeat.
SEEDED = """{
  const draw = crypto.getRandomValues.bind(crypto);
  let seed = 0n;
  crypto.getRandomValues = (all) => all instanceof BigUint64Array ? all.fill(++seed) : draw(all);
}"""


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert chromium, "these tests need Debian's chromium-headless-shell"
    assert (WEB / "index.html").exists(), "build the table first: ./dev web --build"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


class Files(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith("/games/table/")
        name = Path(path.removeprefix("/games/table/")).name if inside else "outside"
        return str(Path(self.directory, name))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host():
    """Serves a folder's files, and gives their address."""
    with ExitStack() as closing:

        def host(folder):
            files = partial(Files, directory=folder)
            server = closing.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            closing.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}/games/table/"

        yield host


@pytest.fixture(scope="session")
def static_site(host):
    return host(WEB)


@pytest.fixture
def visit(browser):
    """Opens a site in a browser of its own. Any error, or request beyond it, fails the test."""
    visitors = []

    def open_site(address, pace="Instant", **device):
        usual = {"viewport": {"width": 1100, "height": 700}, "reduced_motion": "reduce"}
        usual["device_scale_factor"] = 0.5  # painting in software is most of the cost
        context = browser.new_context(**usual | device)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(
            f"try {{ localStorage['tablerules:pace'] ??= '{pace}' }} catch {{}}"
        )
        context.add_init_script(SEEDED)
        visitors.append(Visitor(context, address))
        return visitors[-1]

    yield open_site
    for visitor in visitors:
        visitor.page.context.close()
    for visitor in visitors:
        assert visitor.errors == []
        assert visitor.requests
        assert [each for each in visitor.requests if not each.startswith(visitor.site)] == []


@pytest.fixture
def visitor(visit, static_site):
    return visit(static_site)
