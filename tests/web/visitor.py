"""Someone at the table, who has only a pointer and what the page shows."""

import json
import random

from playwright.sync_api import expect

import tablerules

# The middle of all that can be clicked to go on: a menu's items, or else lit pieces and buttons.
# It waits for the viewer's turn, and gives null at the end of the game.
CLICKABLE = """async () => {
  for (const late = Date.now() + 120000; !document.querySelector(".turn.yours, .turn.over"); ) {
    if (Date.now() > late) throw new Error("the game is stuck");
    await new Promise((resume) => setTimeout(resume, 10));
  }
  if (document.querySelector(".turn.over")) return null;
  const menu = document.querySelectorAll(".menu:not([hidden]) button");
  const all = menu.length ? menu : document.querySelectorAll(".halo.target, .tray .move");
  return [...all].map((each) => {
    if (each.matches(".move")) each.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }).filter(([x, y]) => document.elementFromPoint(x, y)?.closest(".pane, .move, .menu"));
}"""

# Each is one call, so that no new drawing can come between finding a piece and reading it.
MIDDLE = """(selector) => {
  const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
LIT = """([table, light]) =>
  [...document.querySelectorAll(`.halo.${light}`)].map((each) => each.parentNode.dataset[table])"""

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`filler-${key++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def played_until(game, wanted):
    """A random game, up to where `wanted` holds of the first seat's legal actions and the state."""
    game = tablerules.load(game) if isinstance(game, str) else game
    for seed in range(100):
        record, rng = tablerules.Record(game.start()), tablerules.Rng(seed)
        while True:
            state = record.end
            if wanted([game.action_text(each) for each in state.legal_actions(0)], state):
                return record
            if state.is_over:
                break
            record.append(state.random_action(rng))
    raise AssertionError("no such position")


class Visitor:
    def __init__(self, context, address):
        self.site = address.partition("#")[0]
        self.errors, self.requests, self.received = [], [], []
        self.random = random.Random(1)
        context.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        context.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        context.on("request", lambda sent: self.requests.append(sent.url.removeprefix("blob:")))
        self.page = context.new_page()
        self.page.on("websocket", self.listen)
        if address != self.site:  # the first page draws every game, so it waits until it is wanted
            self.page.goto(address)

    def listen(self, socket):
        self.requests.append(socket.url.replace("ws", "http", 1))
        socket.on("framereceived", lambda text: self.received.append(json.loads(text)))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go(self, fragment=""):
        self.page.goto(f"{self.site}#{fragment}")

    def choose(self, game, seats, switches=(), **options):
        """Fills in the form. A seat is "person" or a bot's level."""
        self.go(f"new={game}")
        if options:
            self["summary"].click()
        for name in switches:
            self[f"[name={name}]"].check()
        if len(seats) != tablerules.load(game).players:
            options = {"players": len(seats)} | options
        for name, value in options.items():
            field = self[f"[name={name.replace('_', '-')}]"]
            is_list = field.evaluate("field => field.matches('select')")
            (field.select_option if is_list else field.fill)(str(value))
        for seat, who in enumerate(seats):
            self[".seat select"].nth(seat).select_option(who)

    def start(self, game, seats, **options):
        self.choose(game, seats, **options)
        self.press("Play")
        self[".turn"].wait_for()

    def await_turn(self):
        """Whether there is a move to make: there is none once the game is over."""
        return "yours" in self[".turn.yours, .turn.over"].get_attribute("class")

    def point_at(self, **tags):
        """The middle of a piece, whatever stands on it."""
        selector = "".join(f"[data-{tag}='{name}']" for tag, name in tags.items())
        return self.page.evaluate(MIDDLE, f".pane {selector}")

    def click(self, **tags):
        self.page.mouse.click(*self.point_at(**tags))

    def click_anything(self):
        """False if there is nothing to click, since the game is over."""
        points = self.page.evaluate(CLICKABLE)
        if points:
            self.page.mouse.click(*self.random.choice(points))
        return points is not None

    def play_to_the_end(self):
        for _ in range(2000):
            if not self.click_anything():
                return

    def lit(self, table, light="target"):
        return self.page.evaluate(LIT, [table, light])

    def can_undo(self):
        return self.page.get_by_role("button", name="Undo").is_enabled()

    def give(self, name, data):
        """Chooses a file on a page that takes one."""
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self["input[type=file]"].set_input_files(file)

    def open(self, text):
        self.go("new=goofspiel")
        self.give("game.txt", text.encode())
        self.await_turn()

    def fill_storage(self):
        self.page.evaluate(FILL_STORAGE)

    def log(self):
        return self[".log li"].all_inner_texts()

    def expect_prompt(self, words):
        expect(self[".turn h2"]).to_have_text(words)

    def save(self):
        with self.page.expect_download() as saving:
            self.press("Save")
        return saving.value.path()

    def moves(self, since=0):
        """The saved record's steps, in the notation."""
        record = self.record()
        return [record.end.game.action_text(action) for _, action in record.steps[since:]]

    def record(self):
        return tablerules.Record.parse(self.save().read_text(encoding="utf-8"))
