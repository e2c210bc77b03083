// Who sits where. The colours and shapes, in base.css, are those of the library's drawings.

import { make } from "./dom.js";

export const bots = ["easy", "normal", "hard"] as const;
export type Bot = (typeof bots)[number];

export interface Sitter {
  name: string;
  bot: Bot | null;
}

const colours = ["Red", "Blue", "Yellow", "Green", "Violet", "Orange", "Teal", "Grey"];

export function defaultSitter(seat: number): Sitter {
  return { name: colours[seat] ?? `Player ${seat}`, bot: seat === 0 ? null : "normal" };
}

export function namesOf(sitters: readonly Sitter[]): string[] {
  return sitters.map((sitter) => sitter.name);
}

export function seatMark(seat: number): HTMLElement {
  return make("i", `mark seat-${seat}`);
}

export function inList(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
