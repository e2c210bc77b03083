import assert from "node:assert/strict";
import { test } from "node:test";
import { Record, Rng, Search } from "tablerules";
import { refused, tool } from "./support.mjs";

const squandered = "game: goofspiel\ncards: 4\nprize 1\nbid 4\nbid 1\n";

test("a review in slices finds what the native tool finds", () => {
  const record = Record.parse(squandered);
  while (record.prepareReview([0], 1) > 0);
  const [{ step, text }] = record.review([0]).mistakes;
  const native = tool("replay - --review --player 0", squandered).replace(/\s+/g, " ");
  assert.ok(native.includes(`step ${step + 1}: ${text}`), native);
  refused(() => record.review([2]), "bad-argument");
  refused(() => record.review(0), "bad-argument");
});

test("a hint names the seats", () => {
  const search = new Search(Record.parse(squandered).stateAt(1).view(0), "mcts:50", new Rng(1));
  search.run();
  assert.match(search.hint(["Ann", "Bob"]).text, /Ann bids/);
});
