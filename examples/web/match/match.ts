// What the table needs of a game in progress, whether it is played here or on a server.

import type { Recall, Row, View } from "tablerules";
import type { Sitter } from "../seats.js";

/** All that the table shows at one moment. */
export interface Frame {
  view: View;
  sitters: readonly Sitter[];
  /** The viewer's events for each step after the first `since`, in place of any told before. */
  events: Row[][];
  since: number;
  /** Whether a move is taken now, if the view allows one. */
  open: boolean;
  /** The person who should take the screen before any secret is shown. */
  handTo?: number | undefined;
  canUndo?: boolean;
  /** Whether any move may be taken back. */
  practice?: boolean;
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
  /** What the viewer has been told, for a hint. */
  recall(): Recall;
  close(): void;

  // Only for a game on this device.
  reveal?(seat: number): void;
  undo?(): void;
  rematch?(): void;
  recordText?(): string;
}
