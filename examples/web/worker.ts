// Bots think here, so that the page stays lively. They are given a view, never a state. Only the
// review, of a game that is over, is given the record.

import { addBot, Record as GameRecord, init, Recall, Rng, Row, Search, View } from "tablerules";
import type { Puzzle, Question, Reply } from "./match/thinker.js";

let ready: Promise<void> | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

function searched({ view: text, bot, remembered, seed, milliseconds }: Puzzle): Search {
  const view = View.fromJson(text);
  const recall = new Recall(view.game, view.viewer);
  recall.remember(remembered.map((event) => Row.fromJson(view.game, "events", event)));
  const search = new Search(view, bot, new Rng(seed), recall);
  search.runFor(milliseconds);
  return search;
}

function reviewed(journal: string, seats: number[], names: string[]) {
  const record = GameRecord.parse(journal);
  const all = record.prepareReview(seats, 0);
  for (let left = all; left > 0; left = record.prepareReview(seats, Math.ceil(all / 50))) {
    reply({ done: 1 - left / all });
  }
  return record.review(seats, names);
}

function answer(question: Question): unknown {
  switch (question.kind) {
    case "move":
      if (question.network) addBot(question.network.name, question.network.file);
      return searched(question).best;
    case "hint":
      return searched(question).hint(question.names);
    case "review":
      return reviewed(question.journal, question.seats, question.names);
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if (!("kind" in data)) ready = init(data);
  else
    ready
      ?.then(() => reply({ answer: answer(data) }))
      .catch((error: Error) => reply({ error: error.message }));
};
