// Games in which the caller's functions hold some of the seats.
import { uint64 } from "./boundary.js";
import { TableRulesError } from "./errors.js";
import type { State } from "./position.js";
import { Record } from "./record.js";
import { Rng } from "./rng.js";
import { Search } from "./search.js";
import { Seat } from "./seats.js";
import type { OwnBot, Plan, Totals } from "./totals.js";

/** With the seats and the streams that the library would use. */
export function recordWithOwnBots<N extends string>(
  start: State<N>,
  number: number | bigint,
  plan: Plan<N>,
): Record<N> {
  const { players } = start.game;
  const bots = [plan.bots ?? []].flat();
  if (bots.length !== 1 && bots.length !== players) {
    throw new TableRulesError("bad-argument", `there are ${bots.length} bots for ${players} seats`);
  }
  const chance = Rng.stream(plan.seed, number, Seat.Chance);
  const turn = plan.rotate ? Number(BigInt(number) % BigInt(players)) : 0;
  const record = new Record(start);

  const choosers = Array.from({ length: players }, (_, seat) => {
    const bot = bots[(seat + players - turn) % bots.length] as string | OwnBot<N>;
    const rng = Rng.stream(plan.seed, number, seat);
    return (state: State<N>) => {
      if (typeof bot !== "string") return bot(state.view(seat), rng);
      const recall = bot === "random" ? undefined : record.recall(seat);
      const search = new Search(state.view(seat), bot, rng, recall);
      search.run();
      return search.best;
    };
  });
  for (let state = start; !state.isOver; ) {
    const choose = choosers[state.toMove];
    const action = choose ? choose(state) : state.randomAction(chance);
    state = state.apply(action);
    record.append(action);
  }
  return record;
}

export function playWithOwnBots<N extends string>(
  start: State<N>,
  games: number | bigint,
  plan: Plan<N>,
  first: number | bigint,
): Totals {
  const end = uint64(first, "first") + uint64(games, "games");
  let sum = start.simulate(0, { seed: plan.seed });
  for (let number = BigInt(first); number < end; ++number) {
    sum = sum.add(recordWithOwnBots(start, number, plan).totals(number, plan));
  }
  return sum;
}
