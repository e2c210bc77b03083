// The page's end of worker.ts.

import type { Hint, Recall, Review, Rng, View } from "tablerules";
import { engine } from "../engine.js";
import { type Network, networkFor } from "./networks.js";

/** What a bot is given. If its time runs out, it takes the best move so far. */
export interface Puzzle {
  view: string;
  bot: string;
  remembered: object[];
  seed: bigint;
  milliseconds: number;
}

export type Question =
  | ({ kind: "move"; network: Network | undefined } & Puzzle)
  | ({ kind: "hint"; names: string[] } & Puzzle)
  | { kind: "review"; journal: string; seats: number[]; names: string[] };

export type Reply = { answer: unknown } | { error: string } | { done: number };

export function puzzle(view: View, bot: string, recall: Recall, luck: Rng, milliseconds: number) {
  const remembered = recall.events().map((event) => event.data);
  return { view: view.toJson(), bot, remembered, seed: luck.save(), milliseconds };
}

/** Thinks about one question at a time. One that is cancelled, or dropped for another, gives null. */
export class Thinker {
  private worker: Promise<Worker> | undefined;
  private readonly taught = new Set<Network>();
  private abandon: (() => void) | undefined;

  async move(puzzle: Puzzle): Promise<number | null> {
    this.cancel();
    const wanted = networkFor(puzzle.bot);
    const network = wanted && !this.taught.has(wanted) ? wanted : undefined;
    if (network) this.taught.add(network);
    return this.ask({ kind: "move", network, ...puzzle });
  }

  hint(puzzle: Puzzle, names: string[]): Promise<Hint | null> {
    return this.ask({ kind: "hint", names, ...puzzle });
  }

  /** `progress` is told the share that is done. */
  review(journal: string, seats: number[], names: string[], progress: (done: number) => void) {
    return this.ask<Review>({ kind: "review", journal, seats, names }, progress);
  }

  cancel(): void {
    if (this.abandon) this.close();
  }

  close(): void {
    this.worker?.then((worker) => worker.terminate());
    this.abandon?.();
    this.worker = this.abandon = undefined;
    this.taught.clear();
  }

  private ask<Answer>(question: Question, progress?: (done: number) => void) {
    this.cancel();
    this.worker ??= engine.then((module) => {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.postMessage(module);
      return worker;
    });
    return new Promise<Answer | null>((resolve, reject) => {
      this.abandon = () => resolve(null);
      this.worker?.then((worker) => {
        worker.onerror = () => reject(new Error("the bots could not be loaded; try a reload"));
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ("done" in data) return progress?.(data.done);
          this.abandon = undefined;
          "answer" in data ? resolve(data.answer as Answer) : reject(new Error(data.error));
        };
        worker.postMessage(question);
      });
    });
  }
}
