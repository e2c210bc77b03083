// A seat, or a spectator's place, at a server's table. It outlasts the connection and the server.

import { Recall, Row, View } from "tablerules";
import { reasonOf, sentence } from "../dom.js";
import { inList, type Sitter } from "../seats.js";
import type { Audience, Match } from "./match.js";
import { pause } from "./pace.js";
import { connect, type Incoming, type Move, type Refused, type Update } from "./wire.js";

const firstRetry = 250;
const slowestRetry = 4000;

export class RemoteMatch implements Match {
  private audience: Audience | undefined;
  private socket: WebSocket | undefined;
  private retry: number | undefined;
  private failures = 0;
  private inbox = Promise.resolve(); // messages are taken in order, at the table's pace
  private onShow = Promise.resolve(); // settles when the last step has had its time

  private sitters: Sitter[] = [];
  private latest: { view: View; ticket: number | null; present: number[] } | undefined;
  private steps: Row[][] = [];
  private unacknowledged: Move | undefined;
  private overdue = ""; // stays on show until the viewer moves

  constructor(private readonly key: string) {}

  start(audience: Audience): void {
    this.audience = audience;
    this.join();
  }

  play(action: number): void {
    if (!this.latest || this.latest.ticket === null) return;
    const { view, ticket } = this.latest;
    this.unacknowledged = { type: "move", action: view.game.actionText(action), ticket };
    this.overdue = "";
    this.sendMove();
    this.publish();
  }

  recall(): Recall {
    if (!this.latest) throw new Error("the table has not arrived yet");
    const recall = new Recall(this.latest.view.game, this.latest.view.viewer);
    recall.remember(this.steps.flat());
    return recall;
  }

  close(): void {
    this.audience = undefined;
    clearTimeout(this.retry);
    this.socket?.close();
  }

  private join(): void {
    const receive = (message: Incoming) => {
      this.inbox = this.inbox
        .then(() => this.take(message))
        .catch((error) => this.audience?.say(reasonOf(error)));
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

  // The ticket makes it harmless to send a move twice.
  private sendMove(): void {
    if (this.unacknowledged && this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(this.unacknowledged));
    }
  }

  private async take(message: Incoming): Promise<void> {
    if (message.type === "refused") {
      this.takeRefusal(message);
    } else if (message.type === "table") {
      this.failures = 0;
      this.sitters = message.seats;
      this.takeUpdate(message);
      this.sendMove();
    } else if (message.type === "update") {
      const another = message.events.length > 0 && message.ticket === this.latest?.ticket;
      if (another) await this.onShow;
      this.takeUpdate(message);
      if (message.events.length > 0) this.onShow = pause();
    }
  }

  private takeRefusal({ code, message }: Refused): void {
    if (code === "stale-ticket") return; // the update that raised the ticket settles the move
    this.unacknowledged = undefined;
    this.publish();
    this.latest ? this.audience?.say(sentence(message)) : this.audience?.fail(sentence(message));
  }

  private takeUpdate({ since, events, ticket, present, stand_ins, view: text }: Update): void {
    const view = View.fromJson(text);
    const rows = events.map((step) => step.map((each) => Row.fromJson(view.game, "events", each)));
    this.latest = { view, ticket, present };
    this.steps = [...this.steps.slice(0, since), ...rows];
    if (this.unacknowledged?.ticket !== ticket) this.unacknowledged = undefined;
    if (stand_ins.includes(view.viewer)) this.overdue = "Time ran out, so a bot moved for you.";
    this.publish(since);
    const late = stand_ins.filter((seat) => seat !== view.viewer);
    const names = inList(late.map((seat) => this.sitters[seat]?.name ?? ""));
    if (names) this.audience?.say(`Time ran out, so a bot moved for ${names}.`);
  }

  private publish(since = this.steps.length): void {
    if (!this.latest) return;
    const { view, present } = this.latest;
    const waiting = this.unacknowledged ? " Your move will be sent." : "";
    this.audience?.show({
      view,
      sitters: this.sitters,
      events: this.steps.slice(since),
      since,
      open: !this.unacknowledged,
      away: this.sitters.flatMap(({ bot }, seat) => (bot || present.includes(seat) ? [] : [seat])),
      trouble: this.failures > 0 ? `Reconnecting…${waiting}` : this.overdue,
    });
  }
}
