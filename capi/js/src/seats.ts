import { oneOf } from "./boundary.js";
import * as native from "./generated/native.js";

/** Seats are numbered from 0. These stand where a seat or a viewer can. */
export const Seat = {
  /** The mover when a card is drawn or a die rolled. */
  Chance: native.TBR_CHANCE as number,
  /** The mover once the game has ended. */
  Over: native.TBR_OVER as number,
  /** A viewer who sees only what every player sees. */
  Spectator: native.TBR_SPECTATOR as number,
  /** A viewer who sees every secret. */
  Referee: native.TBR_REFEREE as number,
  /** The lowest waiting seat, or chance. A server never passes it for a client. */
  Whoever: native.TBR_WHOEVER as number,
} as const;

/** How an observation numbers the seats: as at the table, or clockwise with the viewer as 0. */
export type Frame = "by-seat" | "relative";

/** @internal */
export function frameNumber(frame: Frame): number {
  return oneOf(["by-seat", "relative"], frame, "frame");
}

/** @internal */
export function seatsIn(bits: number): number[] {
  const seats = [];
  for (let seat = 0; bits >> seat !== 0; ++seat) if ((bits >> seat) & 1) seats.push(seat);
  return seats;
}
