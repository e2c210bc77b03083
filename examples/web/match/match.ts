// What the table needs of a game in progress, whether it is played here or on a server.

import type { Recall, Row, View } from "tablerules";
import type { Settings } from "./records.js";

/** Something that chance may do. */
export interface Draw {
  action: number;
  weight: number;
}

/** All that the table shows at one moment. */
export interface Frame extends Settings {
  /** Who has the screen: a player, chance or a spectator. */
  seat: number;
  /** The referee's for chance, and for everyone once the game is over. */
  view: View;
  /** The viewer's events for each step after the first `since`, in place of any told before. */
  events: Row[][];
  since: number;
  /** The number of steps before the viewer's last one. */
  acted: number;
  /** Whether a move is taken now, if the view allows one. */
  open: boolean;
  /** What the person in chance's seat may enter. */
  draws: Draw[];
  /** The viewer's latest actions, in order, if any one of them may be taken back alone. */
  retractable: number[];
  /** The person who should take the screen before any secret is shown. */
  handTo?: number | undefined;
  canUndo?: boolean;
  /** People who are not connected. */
  away?: number[];
  /** Something that lasts, such as a lost connection. */
  trouble?: string;
}

export interface Audience {
  show(frame: Frame): void;
  say(message: string): void;
  /** There is no table to show. */
  fail(reason: string): void;
}

export interface Match {
  start(audience: Audience): void;
  play(action: number): void;
  /** Has the computer make chance's next draw, or all of them until a player is to move. */
  leaveDraws(howMany: "one" | "all"): void;
  /** Takes back the one at this index of the frame's `retractable`, and keeps the others. */
  retract(index: number): void;
  /** What the viewer has been told, for a hint. */
  recall(): Recall;
  /** Goes to the review of a game that is over. */
  review(): void;
  close(): void;

  // Only for a game on this device.
  reveal?(seat: number): void;
  undo?(): void;
  rematch?(): void;
  recordText?(): string;
}
