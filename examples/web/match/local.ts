// A game on this device. It holds the record, and so every secret; the table gets only views.

import { Record as GameRecord, type Recall, Seat, type State } from "tablerules";
import { reasonOf } from "../dom.js";
import type { Sitter } from "../seats.js";
import type { Audience, Match } from "./match.js";
import { pause } from "./pace.js";
import { goToRecord, isPractice, keepRecord, luckOf, newRecord, sittersOf } from "./records.js";
import { isStored, kept, watch } from "./shelf.js";
import { Thinker } from "./thinker.js";

function load(id: string): GameRecord {
  const game = kept(id);
  if (!game || !("journal" in game)) throw new Error("this browser does not have that game");
  return GameRecord.parse(game.journal);
}

export class LocalMatch implements Match {
  private record: GameRecord;
  private readonly sitters: Sitter[];
  private readonly people: number[];
  private readonly practice: boolean;
  private readonly thinker = new Thinker();
  private readonly closing = new AbortController();
  private audience: Audience | undefined;
  private viewer: number = Seat.Spectator;
  private told = 0; // steps whose events this viewer has been shown
  private thought: object | undefined; // stands for the bot's move that is awaited

  constructor(private readonly id: string) {
    this.record = load(id);
    this.sitters = sittersOf(this.record);
    this.practice = isPractice(this.record);
    this.people = this.sitters.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  start(audience: Audience): void {
    this.audience = audience;
    watch(this.id, () => this.followOtherTab(), this.closing.signal);
    this.advance();
  }

  play(action: number): void {
    this.record.append(action, this.viewer);
    this.advance();
  }

  reveal(seat: number): void {
    this.look(seat);
    this.publish();
  }

  undo(): void {
    const steps = this.stepsAfterUndo();
    if (steps === null) return;
    this.stopBots();
    this.record.truncate(steps);
    this.told = 0;
    this.advance();
  }

  rematch(): void {
    goToRecord(newRecord(this.record.game, this.sitters, { practice: this.practice }));
  }

  recall(): Recall {
    return this.record.recall(this.viewer);
  }

  recordText(): string {
    try {
      return this.record.text();
    } catch {
      return this.record.journal(); // only a journal can hold a bid that came out of seat order
    }
  }

  close(): void {
    this.stopBots();
    this.thinker.close();
    this.closing.abort();
  }

  /** In practice any person's last move may go. Otherwise only the viewer's, if that is fair. */
  private stepsAfterUndo(): number | null {
    const movers = this.record.steps().map(({ seat }) => seat);
    const last = movers.map((seat) => this.people.includes(seat)).lastIndexOf(true);
    if (last < 0) return null;
    if (this.practice) return last;
    return movers[last] === this.viewer ? this.record.fairUndo(this.viewer) : null;
  }

  private advance(): void {
    for (let state = this.record.end(); state.toMove === Seat.Chance; state = this.record.end()) {
      this.record.append(state.randomAction(luckOf(this.record, Seat.Chance)), Seat.Chance);
    }
    keepRecord(this.id, this.record);
    this.publish();
    this.moveBot().catch((error) => this.audience?.say(reasonOf(error)));
  }

  private async moveBot(): Promise<void> {
    const state = this.record.end();
    const seat = state.waitingFor.find((each) => !this.people.includes(each));
    const bot = seat !== undefined && this.sitters[seat]?.bot;
    if (!bot || this.thought) return;
    const thought = {};
    this.thought = thought;
    const [recall, luck] = [this.record.recall(seat), luckOf(this.record, seat)];
    const choice = this.thinker.choose(state.view(seat), bot, recall, luck);
    const [action] = await Promise.all([choice, pause()]);
    if (this.thought !== thought || action === null) return;
    this.thought = undefined;
    this.record.append(action, seat);
    this.advance();
  }

  private stopBots(): void {
    this.thought = undefined;
    this.thinker.cancel();
  }

  // The tab that moved last runs the bots.
  private followOtherTab(): void {
    if (!kept(this.id)) return;
    this.stopBots();
    this.record = load(this.id);
    this.told = 0;
    this.publish();
  }

  private look(viewer: number): void {
    if (viewer !== this.viewer) this.told = 0;
    this.viewer = viewer;
  }

  /** Chooses whose view to show. Gives the person who must first take the screen, if any. */
  private chooseViewer(state: State): number | undefined {
    const next = state.waitingFor.find((seat) => this.people.includes(seat));
    if (this.people.length < 2) {
      this.look(this.people[0] ?? Seat.Spectator);
    } else if (!state.game.facts.hasSecrets) {
      this.look(next ?? this.viewer);
    } else if (!state.waitingFor.includes(this.viewer)) {
      this.look(Seat.Spectator);
      return next;
    }
    return undefined;
  }

  private publish(): void {
    const state = this.record.end();
    const handTo = this.chooseViewer(state);
    const since = this.told;
    this.told = this.record.stepCount;
    this.audience?.show({
      view: state.view(this.viewer),
      sitters: this.sitters,
      events: this.record.events(this.viewer, since),
      since,
      open: true,
      handTo,
      canUndo: this.stepsAfterUndo() !== null,
      practice: this.practice,
      trouble: isStored(this.id)
        ? ""
        : "This browser will not store the game. Save it before you leave.",
    });
  }
}
