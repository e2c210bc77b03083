// A seat, or a spectator's place, at a server's table. It outlasts the connection and the server.

import { Record as GameRecord, Recall, Row, Seat, View } from "tablerules";
import { reasonOf, sentence } from "../dom.js";
import { awaitedIn, type Company, inList, nameAt, peopleIn } from "../seats.js";
import type { Audience, Match } from "./match.js";
import { Patience } from "./pace.js";
import { Pending } from "./pending.js";
import { copyOf, keepRecord } from "./records.js";
import { newId } from "./shelf.js";
import { connect, type Incoming, type Refused, type Request, type Update } from "./wire.js";

const firstRetry = 250;
const slowestRetry = 4000;

export class RemoteMatch implements Match {
  private audience: Audience | undefined;
  private socket: WebSocket | undefined;
  private retry: number | undefined;
  private failures = 0;
  private inbox = Promise.resolve(); // messages are taken in order, at the table's pace
  private unread = 0;
  private onShow = Promise.resolve(); // settles when the last step has had its time
  private readonly patience = new Patience();

  private company: Company = { sitters: [] };
  private seat: number = Seat.Spectator;
  private latest: { update: Update; view: View; record: GameRecord | undefined } | undefined;
  private steps: Row[][] = [];
  private told = 0; // steps that the table has been shown
  private acted = 0;
  private pending: Pending | undefined;
  private unacknowledged: (Request & { ticket: number })[] = [];
  private overdue = ""; // stays on show until the viewer moves
  private readonly reviewId = newId();

  constructor(
    private readonly key: string,
    private readonly byHeart: boolean,
  ) {}

  start(audience: Audience): void {
    this.audience = audience;
    this.join();
  }

  play(action: number): void {
    if (!this.latest) return;
    const { view } = this.latest;
    const pending = this.pending ?? new Pending(view);
    if (this.seat !== Seat.Chance && pending.hold(action)) {
      this.pending = pending;
      this.acted = this.steps.length;
      this.publish();
      return;
    }
    const texts = [...pending.actions, action].map((each) => view.game.actionText(each));
    this.request(texts.map((text) => ({ type: "move", action: text })));
  }

  leaveDraws(howMany: "one" | "all"): void {
    this.request([{ type: "draw", all: howMany === "all" }]);
  }

  retract(index: number): void {
    this.pending = this.pending?.without(index);
    this.publish();
  }

  recall(): Recall {
    if (!this.latest) throw new Error("the table has not arrived yet");
    const recall = new Recall(this.latest.view.game, this.seat);
    recall.remember(this.steps.flat());
    recall.remember(this.pending?.events ?? []);
    return recall;
  }

  review(): void {
    const record = this.latest?.record;
    if (!record) return;
    keepRecord(this.reviewId, copyOf(record, record.stepCount, this.company));
    location.hash = `review=${this.reviewId}&seat=${this.seat}`;
  }

  close(): void {
    this.audience = undefined;
    clearTimeout(this.retry);
    this.socket?.close();
  }

  private join(): void {
    const receive = (message: Incoming) => {
      ++this.unread;
      this.inbox = this.inbox
        .then(() => this.take(message))
        .catch((error) => this.audience?.say(reasonOf(error)))
        .then(() => void --this.unread);
    };
    this.socket = connect({ type: "join", key: this.key }, receive, () => this.joinAgain());
  }

  private joinAgain(): void {
    if (!this.audience) return;
    const delay = Math.min(firstRetry * 2 ** this.failures++, slowestRetry);
    this.retry = setTimeout(() => this.join(), delay);
    if (!this.latest) this.audience.say("The server does not answer. Still trying…");
    this.publish();
  }

  private request(requests: Request[]): void {
    const ticket = this.latest?.update.ticket ?? null;
    if (ticket === null) return;
    this.unacknowledged = requests.map((each, index) => ({ ...each, ticket: ticket + index }));
    this.acted = this.steps.length;
    this.overdue = "";
    this.send();
    this.publish();
  }

  // The ticket makes it harmless to send a move twice.
  private send(): void {
    const [next] = this.unacknowledged;
    if (next && this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(next));
  }

  private async take(message: Incoming): Promise<void> {
    if (message.type === "refused") {
      this.takeRefusal(message);
    } else if (message.type === "table") {
      this.failures = 0;
      this.company = { sitters: message.seats, dealer: message.chance?.name };
      this.seat = message.viewer;
      if (!this.latest && message.ticket) this.acted = message.events.length;
      this.takeUpdate(message);
      this.send();
      this.publish();
    } else if (message.type === "update") {
      const own = message.ticket !== this.latest?.update.ticket;
      const moved = message.events.length > 0;
      if (moved && !own) await this.onShow;
      this.takeUpdate(message);
      if (own) this.send();
      if (this.unread === 1 || this.patience.isWorthShowing()) this.publish();
      if (moved) this.onShow = this.patience.pause();
    }
  }

  private takeRefusal({ code, message }: Refused): void {
    if (code === "stale-ticket") return; // the update that raised the ticket settles the move
    this.unacknowledged = [];
    this.pending = undefined;
    this.publish();
    this.latest ? this.audience?.say(sentence(message)) : this.audience?.fail(sentence(message));
  }

  private takeUpdate(update: Update): void {
    const { since, events, ticket, stand_ins } = update;
    const view = View.fromJson(update.view);
    const rows = events.map((step) => step.map((each) => Row.fromJson(view.game, "events", each)));
    const own = ticket !== this.latest?.update.ticket;
    const record = update.record ? GameRecord.parse(update.record) : undefined;
    this.latest = { update, view, record };
    this.steps = [...this.steps.slice(0, since), ...rows];
    this.told = Math.min(this.told, since);

    const replaced = own && stand_ins.includes(this.seat);
    this.unacknowledged = this.unacknowledged.filter((each) => each.ticket >= (ticket ?? 0));
    if (replaced) this.unacknowledged = [];
    if (own && this.unacknowledged.length === 0) this.pending = undefined;
    const people = peopleIn(this.company);
    if (people.length === 0 || awaitedIn(view).some((seat) => people.includes(seat))) {
      this.patience.renew();
    }

    if (stand_ins.includes(this.seat)) this.overdue = "Time ran out, so a bot moved for you.";
    const late = stand_ins.filter((seat) => seat !== this.seat);
    const names = inList(late.map((seat) => nameAt(this.company, seat) ?? ""));
    if (!names) return;
    this.publish();
    this.audience?.say(`Time ran out, so a bot moved for ${names}.`);
  }

  private publish(): void {
    if (!this.latest) return;
    const { update, view, record } = this.latest;
    const [since, open] = [this.told, this.unacknowledged.length === 0];
    this.told = this.steps.length;
    const waiting = open ? "" : " Your move will be sent.";
    this.audience?.show({
      ...this.company,
      byHeart: this.byHeart,
      seat: this.seat,
      view: record?.end().view(Seat.Referee) ?? this.pending?.view ?? view,
      events: this.steps.slice(since),
      since,
      acted: this.acted,
      open,
      draws: (update.offered ?? []).map(([text, weight]) => {
        return { action: view.game.parseAction(text), weight };
      }),
      retractable: this.pending?.actions ?? [],
      away: peopleIn(this.company).filter((seat) => !update.present.includes(seat)),
      trouble: this.failures > 0 ? `Reconnecting…${waiting}` : this.overdue,
    });
  }
}
