// Games in which the caller's functions hold some of the seats.
import { uint64 } from "./boundary.js";
import { TableRulesError } from "./errors.js";
import type { Action } from "./game.js";
import type { State } from "./position.js";
import { Record } from "./record.js";
import { Rng } from "./rng.js";
import { Search } from "./search.js";
import { Seat } from "./seats.js";
import { botNames, type OwnBot, type Plan, type Totals } from "./totals.js";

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
  const streams = Array.from({ length: players }, (_, seat) => Rng.stream(plan.seed, number, seat));

  function choose(state: State<N>, seat: number): Action {
    const place = (seat + players - turn) % bots.length;
    const bot = bots[place] as string | OwnBot<N>;
    const [view, rng] = [state.view(seat), streams[seat] as Rng];
    if (typeof bot === "string") {
      const search = new Search(view, bot, rng, bot === "random" ? undefined : record.recall(seat));
      search.run();
      return search.best;
    }
    const action = bot(view, rng);
    try {
      state.apply(action);
    } catch (error) {
      if (!(error instanceof TableRulesError)) throw error;
      const who = `the bot ${botNames(plan)[place]}`;
      const where = `seat ${seat} of game ${number} of ${start.game.name} (seed ${plan.seed})`;
      throw new TableRulesError(error.status, `${who}, in ${where}: ${error.message}`, error.code);
    }
    return action;
  }

  for (let state = start; !state.isOver; ) {
    const seat = state.toMove;
    const action = seat === Seat.Chance ? state.randomAction(chance) : choose(state, seat);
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
  let sum: Totals | undefined;
  for (let number = BigInt(first); number < end; ++number) {
    const one = recordWithOwnBots(start, number, plan).totals(number, plan);
    sum = sum?.add(one) ?? one;
  }
  return sum ?? start.simulate(0, { seed: plan.seed });
}
