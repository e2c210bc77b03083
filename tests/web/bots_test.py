"""The bots that can be seated, and how long they keep a person waiting."""

import numpy as np
from playwright.sync_api import expect
from visitor import played_until

import tablerules

# The page's timers fire at once, and its clock moves only by what they were set for.
TIMELESS = """{
  const later = setTimeout;
  window.paused = 0;
  performance.now = () => paused;
  window.setTimeout = (resume, delay = 0) => later(() => { paused += delay; resume() });
}"""


def lowest_bidder(game):
    coding = tablerules.Encoding(game)
    outputs = coding.action_count + 1
    layer = np.zeros((outputs, coding.feature_size)), -np.arange(outputs, dtype=float)
    return tablerules.DenseNetwork(game, [layer])


def test_a_networks_file_is_seated_and_plays_on_after_a_reload(visitor):
    network = lowest_bidder(tablerules.load("turn-the-tide", players=3))
    name = f"run-7.{network.hash[:6]}"
    visitor.go()
    visitor.give("torn.safetensors", bytes(network)[:-9])
    expect(visitor[".trouble"]).to_contain_text("torn.safetensors: ")
    visitor.give("Run 7.safetensors", bytes(network))
    expect(visitor[".seat select"]).to_have_count(3)
    expect(visitor[".seat select"].nth(1)).to_have_value(name)
    visitor["[name=players]"].select_option("4")
    visitor.press("Play")
    expect(visitor["form .trouble"]).to_have_text(f"The network {name} needs players = 3")
    visitor["[name=players]"].select_option("3")
    visitor[".seat select"].nth(2).select_option("skill")
    visitor[".dial input"].nth(2).fill("7")
    visitor.press("Play")
    expect(visitor[".roster small"]).to_have_text(["you", name, "skill 7 bot"])

    for tricks in (1, 2):
        visitor.click_anything()
        expect(visitor[".log li:has-text('Blue shows')"]).to_have_count(tricks)
        visitor.page.reload()
    saved = visitor.save().read_text(encoding="utf-8")
    assert f"x-seat-1: {name} Blue\nx-seat-2: skill:7 Yellow\n" in saved

    visitor.page.on("dialog", lambda dialog: dialog.accept())
    visitor.go()
    visitor.press("Forget this network")
    visitor[".shelf a"].click()
    visitor.click_anything()
    expect(visitor[".message"]).to_contain_text(f"lacks the network {name}")


def test_a_long_run_of_bots_moves_shares_six_seconds_of_pauses(visit, static_site):
    """Red is out of the round, so the bots play it to its end."""
    game = tablerules.load("turn-the-tide", players=5, rounds=1)

    def out_early(_, state):
        derived = state.view(0).derived
        return 0 in derived["out"] and derived["trick"] < 6 and not state.is_over

    record = played_until(game, out_early)
    visitor = visit(static_site, pace="Calm")
    visitor.page.add_init_script(TIMELESS)
    seats = "".join(f"x-seat-{seat}: easy Bot\n" for seat in range(1, 5))
    visitor.open(seats + record.text())
    waited = visitor.page.evaluate("paused")
    moves = [seat for seat, _ in visitor.record().steps[record.step_count :] if seat >= 0]
    assert len(moves) > 10
    assert 4000 < waited <= 6000
