"""A program written against release 1.1. Every later release must pass it.

It uses the names that 1.1 added, and names their arguments.
"""

import inspect

import pyspiel
import pytest

import tablerules as tr
import tablerules.gymnasium
import tablerules.openspiel
import tablerules.pettingzoo
import tablerules.ray

# Games
game = tr.load("goofspiel", cards=3)
facts = game.facts
assert (facts.payoff_kind, facts.min_payoff, facts.max_payoff) == ("zero-sum", -0.5, 0.5)
assert game.lesson
assert {"name": "2", "value": 2, "points": 2}.items() <= game.components["card"][1].items()
assert {"label", "help"} <= game.components["card"][1].keys()
assert "2" in game.action_label(action="bid 2", names=["Ann", "Bob"])
hidden_bid = {"kind": "bid-made", "player": 1, "card": None}
assert "Bob" in game.row_label(vocabulary="events", row=hidden_bid, names=["Ann", "Bob"])
assert "round" in game.schema("derived")["properties"]
assert "card" in game.schema("components")["properties"]
with pytest.raises(tr.BadArgumentError):
    tr.load_module(path="no such file")

# A server's record
record = tr.Record(game.start())
record.append(action="prize 2", seat=tr.CHANCE)
record.append(action="bid 3", seat=1, ticket=record.ticket(seat=1), note="noon")
with pytest.raises(tr.IllegalMoveError) as refused:
    record.append("bid 1", 0, ticket=5)
assert refused.value.code == "stale-ticket"
assert (record.steps, record.step_count) == ([(tr.CHANCE, 4), (1, 2)], 2)
assert record.step_note(step=1) == "noon"
assert record.events(viewer=0, since=1) == [[hidden_bid]]
assert record.journal().endswith(record.journal(since=1))
torn = record.journal()[:-1]
with pytest.raises(tr.BadRecordError) as refused:
    tr.Record.parse(torn)
assert refused.value.code == "torn-line"
assert tr.Record.parse(text=torn, recover=True).end == record.state_at(steps=1)
state = record.end
record.truncate(steps=1)
assert (record.step_count, record.ticket(1)) == (1, 1)
assert state.play_out(tr.Rng.secure()).is_over

# Clients
view = state.view(0)
assert (view.scores, view.winners) == ([0, 0], [])
assert {"round": 1, "rounds": 3, "has_bid": [1], "points_left": 6}.items() <= view.derived.items()
assert "<svg" in view.svg()
assert "<svg" in state.svg()
assert state.view(tr.REFEREE).to_dict()["view"]["bids"] == [None, 3]
preview = view.preview(action="bid 1")
assert preview["events"] == [{"kind": "bid-made", "player": 0, "card": 1}]
assert (preview["cost"], preview["complete"]) == (0, False)

# Recall and bots
rng = tr.Rng(1)
recall = tr.Recall(game=game, viewer=0, events=[])
recall.remember(events=[hidden_bid])
assert (recall.game, recall.viewer, recall.events) == (game, 0, [])
assert recall == record.recall(viewer=0)
assert tr.Sampler(view=view, recall=recall).draw(rng).view(0) == view
for level in ("easy", "normal", "hard"):
    assert tr.choose_action(view=view, bot=level, rng=rng, recall=recall) in view.legal_actions()
search = tr.Search(view=view, bot="mcts:20", rng=rng, recall=recall)
search.run()
assert {"action", "visits", "value", "probability"} <= search.stats()[0].keys()


def lowest(view, rng):
    return view.legal_actions()[0]


assert tr.Simulation(game, bots=[lowest, lowest]).record(0).end.scores == [0, 0]
run = tr.Simulation(source=game, seed=1, details=True)
assert run.report(run.totals(0, 4)) == tr.simulate(game, 4, seed=1, details=True)
assert "details" in run.report(run.totals(0, 4))
inspect.signature(tr.ray.simulate).bind(game, 4, details=True)

# Learners
encoding = tr.Encoding(game=game)
assert encoding.game == game
assert len(encoding.features(view=view)) == encoding.feature_size
assert sum(field.size for field in encoding.layout.values()) == encoding.feature_size
compact = encoding.compact(view=view, action="bid 2")
assert encoding.expand(view=view, compact=compact) == 1
assert (len(encoding.mask(view=view)), encoding.mask(view)[compact]) == (encoding.action_count, 1)

batch = tr.Batch(game, 3, encoding="features", autoreset=False)
assert batch.encoding.feature_size == batch.reset(slots=[0]).observations.shape[1]
batch.set(slots=[0, 1], states=state)
batch.copy_slots(sources=0, slots=2)
extras = batch.new_extras()
assert isinstance(extras, tr.BatchExtras)
batch.step([compact] * 3, active=[True, False, True], extras=extras)
assert (extras.actors.tolist(), extras.actor_rewards.any()) == ([0, tr.OVER, 0], False)
assert extras.scores.tolist() == [[0, 2], [0, 0], [0, 2]]
assert extras.evaluations.shape == extras.last_evaluations.shape == extras.last_scores.shape
batch.resample(slots=1)
assert batch.observe(extras=tr.BatchExtras(scores=extras.scores)).to_move[1] == 0
assert batch.state(1).view(0) == view


def network(features, masks):
    return masks, [0] * len(masks)


settings = {"noise": 1, "temperature": 1, "exploration": 2, "threads": 2}
guided = tr.GuidedSearch(roots=[view], iterations=8, rng=[rng], recalls=[recall], **settings)
priors, values = network(*guided.leaves())
guided.answer(priors=priors, values=values)
found = guided.run(network=network)
assert isinstance(found, tr.GuidedResults)
assert found.masks[0, found.actions[0]]
assert found.visits.shape == found.policies.shape == guided.results().masks.shape
assert (found.features.shape, found.values.shape) == ((1, guided.encoding.feature_size), (1,))

typed: tr.Network = network
plain = tr.Policy(function=lambda features, masks: masks.argmax(axis=1), name="plain")
searching = tr.Policy.searching(network=typed, iterations=4, name="searching", noise=1)
assert plain(view=view, rng=rng) in view.legal_actions()
bots = ["random", plain, searching]
table = tr.tournament(source=game, games=2, bots=bots, seed=1, threads=1, progress=None)
assert {"rating", "low", "high"} <= table["ratings"]["searching"].keys()
assert len(table["matches"]) == 3

# Adapters
vector = tr.gymnasium.VectorEnv(
    source="goofspiel",
    num_envs=2,
    opponents="random",
    seat=1,
    encoding="features",
    turn_limit=0,
    illegal="raise",
    autoreset_mode="NextStep",
    threads=1,
    render_mode="ansi",
    cards=3,
)
_, info = vector.reset(seed=1)
assert (vector.game, info["seat"].tolist(), info["action_mask"].sum()) == (game, [1, 1], 6)
assert tr.gymnasium.Env(source=game, opponents="easy").reset(seed=1)[1]["action_mask"].sum() == 3
assert tr.pettingzoo.parallel_env("goofspiel", render_mode=None, relative=True).possible_agents
parallel = tr.pettingzoo.ParallelEnv(source=game, render_mode=None, relative=False)
parallel.reset(seed=1)
parallel.step({"player_0": 0, "player_1": 1})
assert parallel.position.scores[1] > 0
theirs = pyspiel.load_game("tablerules_goofspiel", {"cards": 3}).new_initial_state()
theirs.apply_action(theirs.legal_actions()[0])
assert theirs.information_state_tensor(0) is not None

print("ok")
