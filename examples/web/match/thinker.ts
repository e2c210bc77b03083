// The page's end of worker.ts.

import type { Recall, Rng, View } from "tablerules";

export interface Question {
  view: string;
  bot: string;
  remembered: object[];
  seed: bigint;
}

export type Answer = { action: number } | { error: string };

/** Thinks about one position at a time. */
export class Thinker {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  /** The bot's action, or null if the question was dropped for another, or cancelled. */
  choose(view: View, bot: string, recall: Recall, luck: Rng): Promise<number | null> {
    this.cancel();
    this.worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const worker = this.worker;
    const remembered = recall.events().map((event) => event.data);
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(null);
      worker.onerror = () => reject(new Error("the bots could not be loaded; try a reload"));
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.abandon = undefined;
        "action" in data ? resolve(data.action) : reject(new Error(data.error));
      };
      const question: Question = { view: view.toJson(), bot, remembered, seed: luck.save() };
      worker.postMessage(question);
    });
  }

  cancel(): void {
    if (this.abandon) this.close();
  }

  close(): void {
    this.worker?.terminate();
    this.abandon?.();
    this.worker = this.abandon = undefined;
  }
}
