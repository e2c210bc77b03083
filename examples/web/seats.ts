// Who sits where. The colours and shapes, in base.css, are those of the library's drawings.

import { type Game, Seat, type State, type View } from "tablerules";
import { make, sentence } from "./dom.js";

export const levels = ["easy", "normal", "hard"];

export interface Sitter {
  name: string;
  /** As the library names it, or null for a person. */
  bot: string | null;
}

/** Everyone at a table. */
export interface Company {
  sitters: readonly Sitter[];
  /** The name of the person in chance's seat, if the computer does not have it. */
  dealer?: string | undefined;
}

const colours = ["Red", "Blue", "Yellow", "Green", "Violet", "Orange", "Teal", "Grey"];

export function defaultSitter(seat: number): Sitter {
  return { name: colours[seat] ?? `Player ${seat}`, bot: seat === 0 ? null : "normal" };
}

export function defaultDealer(game: Game): string {
  return sentence(game.describe().chance);
}

export function namesOf(sitters: readonly Sitter[]): string[] {
  return sitters.map((sitter) => sitter.name);
}

export function nameAt({ sitters, dealer }: Company, seat: number): string | undefined {
  return seat === Seat.Chance ? dealer : sitters[seat]?.name;
}

/** The seats that people have, with chance's last. */
export function peopleIn({ sitters, dealer }: Company): number[] {
  const players = sitters.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return dealer === undefined ? players : [...players, Seat.Chance];
}

/** The seats that may act, chance's among them. */
export function awaitedIn(position: State | View): number[] {
  return position.toMove === Seat.Chance ? [Seat.Chance] : position.waitingFor;
}

export function seatClass(seat: number): string {
  return `seat-${seat === Seat.Chance ? "chance" : seat}`;
}

export function seatMark(seat: number | null): HTMLElement {
  return make("i", seat === null ? "mark" : `mark ${seatClass(seat)}`);
}

export function inList(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
