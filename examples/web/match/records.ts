// Records as the table keeps them: notes say who sits where, so a saved file brings its seats.

import { type Game, Record as GameRecord } from "tablerules";
import { bots, defaultSitter, type Sitter } from "../seats.js";
import { keep, newId } from "./shelf.js";

export function newRecord(game: Game, sitters: readonly Sitter[]): GameRecord {
  const record = new GameRecord(game.start());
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

/** Whether it will outlast a reload. */
export function keepRecord(id: string, record: GameRecord): boolean {
  return keep(id, {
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
