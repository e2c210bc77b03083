// A game on this device. It holds the record, and so every secret; the table gets only views.

import { Record as GameRecord, type Recall, Seat, type State } from "tablerules";
import { reasonOf } from "../dom.js";
import { awaitedIn, peopleIn } from "../seats.js";
import type { Audience, Draw, Match } from "./match.js";
import { Patience } from "./pace.js";
import {
  goToRecord,
  keepRecord,
  keptRecord,
  luckOf,
  newRecord,
  type Settings,
  settingsOf,
} from "./records.js";
import { isStored, kept, watch } from "./shelf.js";
import { puzzle, Thinker } from "./thinker.js";

type Step = { seat: number; action: number };

function viewerAt(seat: number): number {
  return seat === Seat.Chance ? Seat.Referee : seat;
}

function drawsIn(state: State): Draw[] {
  if (state.toMove !== Seat.Chance) return [];
  const weights = state.weights();
  return state.legalActions().map((action, index) => ({ action, weight: weights[index] ?? 0 }));
}

export class LocalMatch implements Match {
  private record: GameRecord;
  private readonly settings: Settings;
  private readonly people: number[];
  private readonly thinker = new Thinker();
  private readonly patience = new Patience();
  private readonly closing = new AbortController();
  private audience: Audience | undefined;
  private seat: number = Seat.Spectator; // who has the screen
  private told = 0; // steps whose events this viewer has been shown
  private thought: object | undefined; // stands for the bot's move that is awaited

  constructor(private readonly id: string) {
    this.record = keptRecord(id);
    this.settings = settingsOf(this.record);
    this.people = peopleIn(this.settings);
  }

  start(audience: Audience): void {
    this.audience = audience;
    watch(this.id, () => this.followOtherTab(), this.closing.signal);
    this.advance();
  }

  play(action: number): void {
    this.record.append(action, this.seat);
    this.advance();
  }

  leaveDraws(howMany: "one" | "all"): void {
    do this.drawForChance();
    while (howMany === "all" && this.record.end().toMove === Seat.Chance);
    this.advance();
  }

  reveal(seat: number): void {
    this.look(seat);
    this.publish();
  }

  undo(): void {
    const steps = this.stepsAfterUndo(this.record.steps());
    if (steps === null) return;
    this.stopBots();
    this.record.truncate(steps);
    this.told = 0;
    this.advance();
  }

  retract(index: number): void {
    const [, ...later] = this.latestRun(this.record.steps()).slice(index);
    const steps = this.record.stepCount - later.length - 1;
    const trial = GameRecord.parse(this.record.journal());
    while (trial.stepCount > steps) {
      const fair = trial.fairUndo(this.seat);
      if (fair === null) throw new Error("that move has shown a secret, so it stays");
      trial.truncate(fair);
    }
    for (const action of later) trial.append(action, this.seat); // throws if one needed it
    this.stopBots();
    this.record = trial;
    this.told = 0;
    this.advance();
  }

  rematch(): void {
    goToRecord(newRecord(this.record.game.start(), this.settings));
  }

  review(): void {
    location.hash = `review=${this.id}`;
  }

  recall(): Recall {
    return this.record.recall(this.seat);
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

  /**
   * In practice any person's last move may go. Otherwise only the viewer's, if that is fair. A draw
   * that was mistyped may go too, since whoever enters draws could have entered any.
   */
  private stepsAfterUndo(steps: Step[]): number | null {
    const last = steps.map(({ seat }) => this.people.includes(seat)).lastIndexOf(true);
    if (last < 0) return null;
    const mover = steps[last]?.seat;
    const mayCorrect = this.seat === Seat.Chance || !this.record.game.facts.hasSecrets;
    if (this.settings.practice || (mover === Seat.Chance && mayCorrect)) return last;
    return mover === this.seat ? this.record.fairUndo(this.seat) : null;
  }

  /** The actions of one kind with which the record ends, if they are the viewer's. */
  private latestRun(steps: Step[]): number[] {
    const kindOf = (action: number) => this.record.game.actionRow(action).code;
    const run: number[] = [];
    for (const { seat, action } of [...steps].reverse()) {
      if (seat !== this.seat || kindOf(action) !== kindOf(run[0] ?? action)) break;
      run.unshift(action);
    }
    return run;
  }

  private drawForChance(): void {
    const luck = luckOf(this.record, Seat.Chance);
    this.record.append(this.record.end().randomAction(luck), Seat.Chance);
  }

  private advance({ afterBot = false } = {}): void {
    while (!this.settings.dealer && this.record.end().toMove === Seat.Chance) this.drawForChance();
    const awaited = awaitedIn(this.record.end());
    const onlyBots = awaited.length > 0 && !awaited.some((seat) => this.people.includes(seat));
    if (!onlyBots || !afterBot || this.people.length === 0) this.patience.renew();
    if (!onlyBots || !afterBot || this.patience.isWorthShowing()) {
      keepRecord(this.id, this.record);
      this.publish();
    }
    this.moveBot().catch((error) => {
      this.publish();
      this.audience?.say(reasonOf(error));
    });
  }

  private async moveBot(): Promise<void> {
    const state = this.record.end();
    const seat = state.waitingFor.find((each) => !this.people.includes(each));
    const bot = seat !== undefined && this.settings.sitters[seat]?.bot;
    if (!bot || this.thought) return;
    const thought = {};
    this.thought = thought;
    const [recall, luck] = [this.record.recall(seat), luckOf(this.record, seat)];
    const asked = puzzle(state.view(seat), bot, recall, luck, this.patience.allowance());
    const [action] = await Promise.all([this.thinker.move(asked), this.patience.pause()]);
    if (this.thought !== thought || action === null) return;
    this.thought = undefined;
    this.record.append(action, seat);
    this.advance({ afterBot: true });
  }

  private stopBots(): void {
    this.thought = undefined;
    this.thinker.cancel();
  }

  // The tab that moved last runs the bots.
  private followOtherTab(): void {
    if (!kept(this.id)) return;
    this.stopBots();
    this.record = keptRecord(this.id);
    this.told = 0;
    this.publish();
  }

  private look(seat: number): void {
    if (seat !== this.seat && this.record.game.facts.hasSecrets) this.told = 0;
    this.seat = seat;
  }

  /** Chooses whose view to show. Gives the person who must first take the screen, if any. */
  private chooseViewer(state: State): number | undefined {
    const awaited = awaitedIn(state);
    const next = awaited.find((seat) => this.people.includes(seat));
    if (this.people.length < 2) {
      this.look(this.people[0] ?? Seat.Spectator);
    } else if (!state.game.facts.hasSecrets) {
      this.look(next ?? this.seat);
    } else if (!awaited.includes(this.seat)) {
      this.look(Seat.Spectator);
      return next;
    }
    return undefined;
  }

  private publish(): void {
    const [state, steps] = [this.record.end(), this.record.steps()];
    const handTo = this.chooseViewer(state);
    const [seat, since] = [this.seat, this.told];
    const canUndo = this.stepsAfterUndo(steps) !== null;
    this.told = steps.length;
    this.audience?.show({
      ...this.settings,
      seat,
      view: state.view(state.isOver ? Seat.Referee : viewerAt(seat)),
      events: this.record.events(viewerAt(seat), since),
      since,
      acted: steps.map((step) => step.seat).lastIndexOf(seat),
      open: true,
      draws: seat === Seat.Chance ? drawsIn(state) : [],
      retractable: canUndo && seat !== Seat.Chance ? this.latestRun(steps) : [],
      handTo,
      canUndo,
      trouble: isStored(this.id)
        ? ""
        : "This browser will not store the game. Save it before you leave.",
    });
  }
}
