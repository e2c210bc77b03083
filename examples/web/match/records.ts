// Records as the table keeps them: notes hold the seats and the luck, so a saved file brings both.

import { Record as GameRecord, Rng, Seat, type State } from "tablerules";
import { type Company, defaultDealer, defaultSitter } from "../seats.js";
import { keep, kept, newId } from "./shelf.js";

// The tool's `play` has the same three, and draws the same cards from a seed.
const practiceNote = "x-practice";
const seedNote = "x-play-seed";
const peopleNote = "x-play-people";
const byHeartNote = "x-by-heart";

export interface Settings extends Company {
  /** Whether any move may be taken back. */
  practice?: boolean;
  /** Whether the board and the log leave it to the players to remember what they have seen. */
  byHeart?: boolean;
}

export function newRecord(start: State, { sitters, dealer, practice, byHeart }: Settings) {
  const record = new GameRecord(start);
  if (practice) record.addNote(practiceNote, "yes");
  if (byHeart) record.addNote(byHeartNote, "yes");
  for (const [seat, { name, bot }] of sitters.entries()) {
    record.addNote(`x-seat-${seat}`, `${bot ?? "person"} ${name}`);
  }
  if (dealer) record.addNote("x-seat-chance", `person ${dealer}`);
  return record;
}

/** A record's first steps, with its luck, under other settings. */
export function copyOf(record: GameRecord, steps: number, settings: Settings): GameRecord {
  const copy = newRecord(record.start(), settings);
  copy.addNote(seedNote, `${seedOf(record)}`);
  for (const { seat, action } of record.steps().slice(0, steps)) copy.append(action, seat);
  return copy;
}

/** A record from elsewhere may have no notes, and then gets a person against bots. */
export function settingsOf(record: GameRecord): Settings {
  const notes = new Map(record.notes());
  const people = notes.get(peopleNote)?.split(/\s*,\s*/) ?? ["0"];
  const noted = (seat: string) => {
    const [, who, name] = notes.get(`x-seat-${seat}`)?.match(/^(\S+) (\P{Cc}+)$/u) ?? [];
    return who && name ? { name, bot: who === "person" ? null : who } : undefined;
  };
  const sitterAt = (_: unknown, seat: number) =>
    noted(`${seat}`) ?? {
      ...defaultSitter(seat),
      bot: people.includes(`${seat}`) ? null : "normal",
    };
  const usualDealer = people.includes("chance") ? defaultDealer(record.game) : undefined;
  const isOn = (note: string) => /^yes$/i.test(notes.get(note) ?? "");
  return {
    sitters: Array.from({ length: record.game.players }, sitterAt),
    dealer: noted("chance")?.name ?? usualDealer,
    practice: isOn(practiceNote),
    byHeart: isOn(byHeartNote),
  };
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
  const { sitters, dealer } = settingsOf(record);
  const [title, over] = [record.game.title, record.end().isOver];
  keep(id, { title, sitters, dealer, time: Date.now(), journal: record.journal(), over });
}

export function keptRecord(id: string): GameRecord {
  const game = kept(id);
  if (!game || !("journal" in game)) throw new Error("this browser does not have that game");
  return GameRecord.parse(game.journal);
}

export function goToRecord(record: GameRecord): void {
  const id = newId();
  keepRecord(id, record);
  location.hash = `play=${id}`;
}
