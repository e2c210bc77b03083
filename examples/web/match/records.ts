// Records as the table keeps them: notes hold the seats and the luck, so a saved file brings both.

import { type Game, Record as GameRecord, Rng, Seat } from "tablerules";
import { bots, defaultSitter, type Sitter } from "../seats.js";
import { keep, newId } from "./shelf.js";

// The tool's `play` has the same two, and draws the same cards from a seed.
const practiceNote = "x-practice";
const seedNote = "x-play-seed";

export function newRecord(game: Game, sitters: readonly Sitter[], { practice = false }) {
  const record = new GameRecord(game.start());
  if (practice) record.addNote(practiceNote, "yes");
  for (const [seat, { name, bot }] of sitters.entries()) {
    record.addNote(`x-seat-${seat}`, `${bot ?? "person"} ${name}`);
  }
  return record;
}

/** A record from elsewhere has no such notes, and gets a person against bots. */
export function sittersOf(record: GameRecord): Sitter[] {
  const notes = new Map(record.notes());
  return Array.from({ length: record.game.players }, (_, seat) => {
    const [, who, name] = notes.get(`x-seat-${seat}`)?.match(/^(\w+) (\P{Cc}+)$/u) ?? [];
    return name ? { name, bot: bots.find((bot) => bot === who) ?? null } : defaultSitter(seat);
  });
}

export function isPractice(record: GameRecord): boolean {
  return record.notes().some(([key, value]) => key === practiceNote && /^yes$/i.test(value));
}

/** Gives the record a seed if it has none. */
function seedOf(record: GameRecord): bigint {
  const noted = new Map(record.notes()).get(seedNote) ?? "";
  if (/^\d{1,20}$/.test(noted)) return BigInt.asUintN(64, BigInt(noted));
  const [fresh = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  record.addNote(seedNote, `${fresh}`);
  return fresh;
}

/** For that mover's next step. It is the same after an undo or a reload, so neither draws again. */
export function luckOf(record: GameRecord, mover: number): Rng {
  // Simultaneous moves arrive in any order, so a bot counts only its own.
  const own = () => record.steps().filter(({ seat }) => seat === mover).length;
  return Rng.stream(seedOf(record), mover === Seat.Chance ? record.stepCount : own(), mover);
}

export function keepRecord(id: string, record: GameRecord): void {
  seedOf(record);
  keep(id, {
    title: record.game.title,
    sitters: sittersOf(record),
    time: Date.now(),
    journal: record.journal(),
    over: record.end().isOver,
  });
}

export function goToRecord(record: GameRecord): void {
  const id = newId();
  keepRecord(id, record);
  location.hash = `play=${id}`;
}
