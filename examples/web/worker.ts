// Bots think here, so that the page stays lively. They are given a view, never a state.

import { init, Recall, Rng, Row, Search, View } from "tablerules";
import type { Answer, Question } from "./match/thinker.js";

const ready = init();

function choose({ view: text, bot, remembered, seed }: Question): number {
  const view = View.fromJson(text);
  const recall = new Recall(view.game, view.viewer);
  recall.remember(remembered.map((event) => Row.fromJson(view.game, "events", event)));
  const search = new Search(view, bot, new Rng(seed), recall);
  search.run();
  return search.best;
}

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  const answer: Answer = await ready
    .then(() => ({ action: choose(data) }))
    .catch((error: Error) => ({ error: error.message }));
  postMessage(answer);
};
