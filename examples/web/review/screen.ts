// A finished game, step by step with every card open.

import { type Record as GameRecord, type Review, Seat } from "tablerules";
import { button, fill, make, reasonOf, type Screen, sentence } from "../dom.js";
import { type IconName, icon } from "../icons.js";
import { copyOf, goToRecord, keptRecord, type Settings, settingsOf } from "../match/records.js";
import { Thinker } from "../match/thinker.js";
import { nameAt, namesOf, peopleIn, seatMark } from "../seats.js";
import { Board } from "../table/board.js";
import { helpOn, teach } from "../table/help.js";
import { Log } from "../table/log.js";
import { Tip } from "../table/tip.js";
import { listenForKeys, tool, toolbar, zoomTool } from "../table/tools.js";
import { Graph } from "./graph.js";
import { Mistakes } from "./mistakes.js";

// So that coming back from practice finds the review as it was left.
let latest: { journal: string; review: Review | undefined; at: number } | undefined;

export class ReviewScreen implements Screen {
  readonly element = make("main", "table review");
  readonly title: string;
  private readonly closing = new AbortController();
  private readonly thinker = new Thinker();
  private readonly board = new Board();
  private readonly tip = new Tip(() => {});
  private readonly log = new Log((step) => this.goTo(this.stopAfter(step)));
  private readonly mistakes = new Mistakes((steps) => this.goTo(steps));
  private readonly status = make("div", { ariaLive: "polite" });
  private readonly playOn = button("primary", () => this.practise(), "Play on from here");
  private readonly graph: Graph;

  private readonly record: GameRecord;
  private readonly settings: Settings;
  private readonly names: string[];
  /** Where the arrows stop: before each player's move, and at the end. */
  private readonly stops: number[];
  private readonly progress: NonNullable<typeof latest>;

  /** After a game online, `own` is the seat that this browser had. */
  constructor(
    id: string,
    private readonly own: string | null,
  ) {
    const record = keptRecord(id);
    if (!record.end().isOver) throw new Error("a game is reviewed only once it is over");
    this.record = record;
    this.settings = settingsOf(record);
    this.names = namesOf(this.settings.sitters);
    this.title = `Review · ${record.game.title}`;
    const moves = record.steps().flatMap(({ seat }, step) => (seat === Seat.Chance ? [] : [step]));
    this.stops = [...moves, record.stepCount];
    const journal = record.journal();
    if (latest?.journal !== journal)
      latest = { journal, review: undefined, at: this.stopAfter(-1) };
    this.progress = latest;
    this.graph = new Graph(record.stepCount, this.names, (steps) => this.goTo(steps));
    this.layOut();
    this.log.tell(0, record.events(Seat.Referee), this.names);
    queueMicrotask(() => this.goTo(this.progress.at));
    this.analyse().catch((error) =>
      fill(this.mistakes.element, make("p", "trouble", reasonOf(error))),
    );
  }

  close(): void {
    this.thinker.close();
    this.closing.abort();
  }

  private layOut(): void {
    const { board, record, progress } = this;
    const { signal } = this.closing;
    const stepper = (name: IconName, words: string, key: string, target: () => number) => {
      const made = button("", () => this.goTo(target()), icon(name));
      return Object.assign(made, { ariaLabel: words, ariaKeyShortcuts: key, title: words });
    };
    const steppers = make(
      "div",
      "steppers",
      stepper("first", "First move", "Home", () => this.stopAfter(-1)),
      stepper("back", "Previous move", "ArrowLeft", () => this.stopBefore(progress.at)),
      stepper("next", "Next move", "ArrowRight", () => this.stopAfter(progress.at)),
      stepper("last", "The end", "End", () => record.stepCount),
      this.playOn,
    );
    const turn = make("section", "turn", this.status, this.graph.element, steppers);
    this.element.append(
      toolbar(
        tool("lesson", "Rules", "R", () => teach(this.element, record.game)),
        zoomTool(board, () => this.goTo(progress.at), signal),
      ),
      board.element,
      make("aside", {}, turn, this.mistakes.element, this.log.element),
      this.tip.element,
    );
    this.tip.attach(board.pane, ({ x, y }) => helpOn(record.game, board.pileAt(x, y)[0]));
    listenForKeys(this.element, signal);
  }

  private async analyse(): Promise<void> {
    const { progress, names } = this;
    const people = peopleIn(this.settings).filter((seat) => seat !== Seat.Chance);
    const told = (done: number) => this.graph.showProgress(done);
    const review = await (progress.review ??
      this.thinker.review(progress.journal, people, names, told));
    if (!review) return;
    progress.review = review;
    this.graph.draw(review);
    this.mistakes.list(review.mistakes, people, names);
    this.goTo(progress.at);
  }

  private stopAfter(steps: number): number {
    return this.stops.find((stop) => stop > steps) ?? this.record.stepCount;
  }

  private stopBefore(steps: number): number {
    return this.stops.filter((stop) => stop < steps).at(-1) ?? 0;
  }

  private goTo(steps: number): void {
    const { board, record, names } = this;
    const { game, stepCount } = record;
    const [next] = record.steps(steps);
    this.progress.at = steps;
    this.playOn.disabled = !next;
    const mover = next && (nameAt(this.settings, next.seat) ?? game.describe().chance);
    const words = next ? `${mover}: ${game.actionLabel(next.action, names)}` : "the end";
    fill(
      this.status,
      make("p", "eyebrow", next ? `Step ${steps + 1} of ${stepCount}` : `After ${stepCount} steps`),
      make("h2", {}, next && seatMark(next.seat), next ? words : sentence(words)),
    );
    this.graph.goTo(steps);
    this.log.mark(this.stopBefore(steps), steps);
    this.tip.hide();
    this.board.show(record.stateAt(steps).view(Seat.Referee), names);

    const better = this.mistakes.goTo(steps)?.better;
    const piecesOf = (action: number | undefined) => {
      if (action === undefined || !next || next.seat === Seat.Chance) return [];
      return [...board.pieces.named(game.actionRow(action), next.seat).values()];
    };
    board.light("picked", piecesOf(next?.action));
    board.light("target", piecesOf(better));
  }

  /** Those who played from afar are not here to play on, so bots take their seats. */
  private practise(): void {
    const [settings, own] = [this.settings, this.own];
    const isHere = (seat: number) => own === null || seat === Math.max(Number(own), 0);
    const sitters = settings.sitters.map(({ name, bot }, seat) => {
      return { name, bot: bot ?? (isHere(seat) ? null : "normal") };
    });
    const dealer = own === null ? settings.dealer : undefined;
    const practice = { ...settings, sitters, dealer, practice: true };
    goToRecord(copyOf(this.record, this.progress.at, practice));
  }
}
