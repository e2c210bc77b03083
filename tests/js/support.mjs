import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Game, init, Library, Rng, TableRulesError } from "tablerules";

await init();

export const games = Library.gameNames.map((name) => new Game(name));

/** What the native tool prints. */
export function tool(words, input = "") {
  return execFileSync(process.env.TABLERULES, words.split(" "), { input, encoding: "utf8" });
}

/** A record that stops in the middle of a random game, where a player must decide. */
export function halfway(game) {
  const record = game.start().simulateRecord(0, { seed: 3 });
  const steps = record.steps();
  const middle = Math.min(steps.length / 2, 1000); // a sampler may give up on a longer recall
  record.truncate(steps.findIndex(({ seat }, at) => seat >= 0 && at > middle));
  return record;
}

export function playOut(state, rng = new Rng(1)) {
  return state.isOver ? state : playOut(state.apply(state.randomAction(rng)), rng);
}

export function refused(call, status, details = {}) {
  assert.throws(call, TableRulesError);
  assert.throws(call, { status, ...details });
}
