/** In the order of tbr_status, from 1. */
export const statuses = [
  "bad-argument",
  "unknown-game",
  "bad-option",
  "bad-notation",
  "illegal-move",
  "bad-record",
  "bad-snapshot",
  "newer-format",
  "over-limit",
  "short-buffer",
  "out-of-memory",
  "internal-error",
] as const;

/** Why a call failed. */
export type Status = (typeof statuses)[number];

/** The library refused a call, which changed nothing. */
export class TableRulesError extends Error {
  override readonly name = "TableRulesError";
  /** The kind of failure. */
  readonly status: Status;
  /** The refusal's code for an illegal move, the key of a bad option, or empty. */
  readonly code: string;
  /** The line of the input, from 1, or 0 where it has no lines. */
  readonly line: number;

  constructor(status: Status, message: string, code = "", line = 0) {
    super(line === 0 ? message : `line ${line}: ${message}`);
    this.status = status;
    this.code = code;
    this.line = line;
  }
}

/** @internal */
export function badArgument(name: string, wanted: string, given: unknown): TableRulesError {
  const plain = ["number", "bigint", "boolean", "undefined"].includes(typeof given);
  const shown = plain || given === null ? given : `this ${typeof given}`;
  return new TableRulesError("bad-argument", `${name} must be ${wanted}, not ${shown}`);
}
