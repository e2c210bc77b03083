"""A program written against release 1.0. Every later release must pass it unedited.

It uses the package's public names, and names their arguments.
"""

import inspect
import pickle

import pyspiel

import tablerules as tr
import tablerules.openspiel
import tablerules.pettingzoo
import tablerules.ray

assert (tr.CHANCE, tr.OVER, tr.SPECTATOR, tr.REFEREE) == (-1, -2, -3, -4)
assert "goofspiel" in tr.game_names()
assert tr.library_path().exists()

# Games
game = tr.load("goofspiel", cards=3)
assert game == tr.Game(name="goofspiel", options="cards=3")
assert (game.name, game.players, game.options["cards"]) == ("goofspiel", 2, 3)
assert game.describe()["title"] == "Goofspiel"
assert "oneOf" in game.schema(document="event")
assert game.parse_action(text="bid 2") == 1
assert game.action_text(action=1) == "bid 2"
assert game.action_data(action=1) == {"kind": "bid", "card": 2}
facts = game.facts
assert isinstance(facts, tr.Facts)
assert (facts.players, facts.player_ids, facts.chance_ids, facts.has_secrets) == (2, 3, 3, True)
assert (facts.min_score, facts.max_score) == (0, 6)
assert (facts.max_player_steps, facts.max_chance_steps) == (4, 2)
assert min(facts.max_moves, facts.max_events) >= 3

# Random numbers
rng = tr.Rng(seed=1)
saved = rng.save()
number = rng.below(bound=1000)
rng.restore(saved=saved)
assert rng.below(1000) == number
assert tr.Rng.stream(seed=1, game=2, mover=tr.CHANCE).save() != saved

# States and views
state = game.start().apply(action="prize 2", seat=tr.CHANCE)
view = state.view(viewer=1)
for at, kind in ((state, tr.State), (view, tr.View)):
    assert (at.game, at.to_move, at.waiting_for, at.is_over) == (game, 0, [0, 1], False)
    assert at.prompt == {"kind": "bid", "prize": 2}
    assert at.prompt_text in at.picture()
    assert at.to_dict()["game"] == "goofspiel"
    assert kind.from_json(text=at.to_json()) == pickle.loads(pickle.dumps(at)) == at
assert state.legal_actions(seat=1) == view.legal_actions() == [0, 1, 2]
assert state.weights(seat=1) == [1, 1, 1]
assert state.random_action(rng=rng, seat=1) in view.legal_actions()
assert state.check(action=0, seat=1) is view.check(action=0) is None
assert state.events(action=0, viewer=0, seat=1) == [{"kind": "bid-made", "player": 1, "card": None}]
assert len(state.event_texts(action=0, viewer=0, seat=1)) == 1
assert (state.scores, state.winners, state.returns) == ([0, 0], [], [0, 0])
assert state.play_to_decision(rng=rng) == state
assert state.play_out(rng=rng).is_over
assert view.viewer == 1
assert tr.Sampler(view=view).draw(rng=rng) == state

cells = view.observe(relative=True)
assert cells.tolist() == state.observe(viewer=1, relative=True).tolist()
assert len(cells) == facts.observation_size
field = tr.observation_layout(game=game)["viewer"]
assert (field.name, field.offset, field.size, field.dimensions) == ("viewer", 0, 1, ())
assert (field.min, field.max, field.of(observations=cells)) == (-1, 1, 1)

# Errors
error = state.check("prize 1")
assert isinstance(error, tr.IllegalMoveError)
assert (error.code, error.line, error.message) == (error.refusal["kind"], None, str(error))
assert issubclass(tr.Error, ValueError)
assert set(tr.Error.__subclasses__()) >= {
    tr.BadArgumentError,
    tr.BadNotationError,
    tr.BadOptionError,
    tr.BadRecordError,
    tr.BadSnapshotError,
    tr.IllegalMoveError,
    tr.NewerFormatError,
    tr.OverLimitError,
    tr.UnknownGameError,
}

# Records
record = tr.Record(start=state)
record.append(action="bid 1", seat=0)
record.add_note(key="x-by", value="me")
record = tr.Record.parse(text=record.text())
assert (record.start, record.actions, record.end) == (state, [0], state.apply(0))
assert record.notes == [("x-by", "me")]

# Bots, perft and simulation
search = tr.Search(view=view, bot="mcts:10", rng=tr.Rng(1))
assert search.run(iterations=4) == 6
assert search.run() == 0
assert search.best() == tr.choose_action(view=view, bot="mcts:10", rng=tr.Rng(1))
assert tr.perft(source=game, depth=3, threads=2) == 27

plan = {"source": game, "seed": 1, "bots": "random", "rotate": True}
run = tr.Simulation(**plan)
totals = run.totals(first=2, count=3, threads=2, progress=None) + run.totals(5, 1)
assert tr.Totals.from_json(text=totals.to_json()).digest == totals.digest
report = tr.simulate(**plan, games=4, first=2, threads=2, progress=None)
assert run.report(totals=totals) == report
assert run.record(number=2).end.is_over

# Batches
batch = tr.Batch(
    source=game,
    games=2,
    seed=1,
    seats="agent,random",
    rotate=True,
    turn_limit=1,
    relative=True,
    threads=2,
)
out = batch.observe(out=batch.new_arrays())
assert isinstance(out, tr.BatchArrays)
assert out.to_move.tolist() == [0, 1]
assert batch.step(actions=[0, 0], out=out) is out
assert (out.truncated.all(), out.terminated.any(), out.rewards.any()) == (True, False, False)
assert out.observations.shape == out.last_observations.shape == (2, facts.observation_size)
assert out.masks.shape == (2, 3)
assert (len(batch), batch.game) == (2, game)
assert tr.Batch.restore(text=batch.save(), threads=1).state(slot=0) == batch.clone().state(0)

# Adapters
assert tr.pettingzoo.env("goofspiel", render_mode="ansi", relative=True, cards=3).possible_agents
assert tr.pettingzoo.Env(source=state, render_mode=None, relative=False).position == state
theirs = pyspiel.load_game(tr.openspiel.short_name(name="goofspiel"), {"cards": 3})
assert isinstance(theirs, tr.openspiel.Game)
assert isinstance(theirs.new_initial_state(), tr.openspiel.State)
assert theirs.new_initial_state().position == theirs.rules.start()
inspect.signature(tr.ray.simulate).bind(**plan, games=4, first=2, tasks=2, progress=None)

print("ok")
