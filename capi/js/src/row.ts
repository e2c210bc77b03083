import { c, cells, ERROR, int32, OUT, oneOf, readText, withInts, withText } from "./boundary.js";
import { badArgument, TableRulesError } from "./errors.js";
import type { Action, Game } from "./game.js";
import { TBR_HIDDEN, TBR_ILLEGAL_MOVE, TBR_OK, TBR_ROW_SIZE } from "./generated/native.js";
import { games } from "./pools.js";
import type { Catalog, Kind, Message, Parameter, RowData, Vocabulary } from "./types.js";

type DataOf<N extends string, V> = V extends `${infer One extends keyof Catalog[string]}s`
  ? Extract<Catalog[N][One], RowData>
  : never;

function numberOf(vocabulary: Vocabulary): number {
  return oneOf(["actions", "events", "refusals", "prompts"], vocabulary, "vocabulary");
}

/** An action, event, refusal or prompt: a code and its arguments. */
export class Row<Data extends RowData = RowData> {
  /** The game whose row it is. */
  readonly game: Game;
  /** The sort of row. */
  readonly vocabulary: Vocabulary;
  /** The row as the C ABI has it: a kind, its arguments, and then zeros. */
  readonly cells: readonly number[];
  #data: Data | undefined;

  /** @internal */
  constructor(game: Game, vocabulary: Vocabulary, cells: readonly number[]) {
    this.game = game;
    this.vocabulary = vocabulary;
    this.cells = cells;
  }

  /** The row with these `cells`, which may come from another machine. */
  static fromCells<N extends string, V extends Vocabulary>(
    game: Game<N>,
    vocabulary: V,
    cells: ArrayLike<number>,
  ): Row<DataOf<N, V>> {
    if (cells?.length !== TBR_ROW_SIZE)
      throw badArgument("cells", `${TBR_ROW_SIZE} numbers`, cells);
    const row = new Row<DataOf<N, V>>(game, vocabulary, Array.from(cells));
    row.toString(); // the library words only a row that is in the vocabulary
    return row;
  }

  /** Reads what `toJson` wrote, or a row's `data`. */
  static fromJson<N extends string, V extends Vocabulary>(
    game: Game<N>,
    vocabulary: V,
    json: string | object,
  ): Row<DataOf<N, V>> {
    const where = [games.open(game, "game"), numberOf(vocabulary)] as const;
    return withText(typeof json === "string" ? json : JSON.stringify(json), "json", (...text) => {
      return new Row(game, vocabulary, cells(c.tbr_row_from_json(...where, ...text, OUT, ERROR)));
    });
  }

  /** The stable name of its kind, such as "buoy-lost". */
  get code(): Data["kind"] {
    return this.#kind.code;
  }

  /** What its arguments stand for, in the order of its cells. */
  get parameters(): readonly Parameter[] {
    return this.#kind.parameters;
  }

  /** The row as plain data. Test its `kind`, and it has that kind's parameters. */
  get data(): Data {
    this.#data ??= JSON.parse(this.toJson()) as Data;
    return this.#data;
  }

  /** An argument as a number, or null if the viewer may not see it. */
  get(parameter: string): number | null {
    const index = this.parameters.findIndex(({ name }) => name === parameter);
    if (index < 0) {
      throw new TableRulesError("bad-argument", `"${this.code}" has no parameter "${parameter}"`);
    }
    const value = this.cells[index + 1] as number;
    return value === TBR_HIDDEN ? null : value;
  }

  /** An argument as the notation writes it, such as "c3", or null if it is hidden. */
  nameOf(parameter: string): string | null {
    return this.get(parameter) === null ? null : String(this.data[parameter]);
  }

  /**
   * For people: an action's label, or any other row's sentence with components by their labels.
   *
   * @param names One for each seat, to stand for "player 0"; or none.
   */
  label(names: readonly string[] = []): string {
    return this.#forPeople(c.tbr_row_label, names);
  }

  /** That label as a message for your own gettext. */
  message(names: readonly string[] = []): Message {
    return JSON.parse(this.#forPeople(c.tbr_row_message, names));
  }

  /** The row as a JSON object. */
  toJson(): string {
    return this.#words(c.tbr_row_json);
  }

  /** Has `JSON.stringify` write its `data`. */
  toJSON(): Data {
    return this.data;
  }

  /** The row in words, or an action in the game's notation. */
  toString(): string {
    return this.#words(c.tbr_row_text);
  }

  get #kind(): Kind {
    return this.game.describe()[this.vocabulary][this.cells[0] as number] as Kind;
  }

  #forPeople(write: typeof c.tbr_row_label, names: readonly string[]): string {
    return withNames(names, (...lines) =>
      this.#words((game, vocabulary, row, ...out) =>
        write(game, vocabulary, row, ...lines, ...out),
      ),
    );
  }

  #words(write: typeof c.tbr_row_text): string {
    const where = [games.open(this.game, "game"), numberOf(this.vocabulary)] as const;
    return withInts(this.cells, "a cell", (row) =>
      readText((...out) => write(...where, row, ...out, ERROR)),
    );
  }
}

/** @internal */
export function idOf(action: Action, within: { readonly game: Game }): number {
  return typeof action === "string" ? within.game.parseAction(action) : int32(action, "action");
}

/** @internal What a check put at OUT. `within.game` is asked last, since it may call the library. */
export function refusal<Data extends RowData>(
  status: number,
  within: { readonly game: Game },
): Row<Data> | null {
  if (status === TBR_OK) return null;
  const row = cells(status === TBR_ILLEGAL_MOVE ? TBR_OK : status);
  return new Row(within.game, "refusals", row);
}

/** @internal */
export function eventsOf<Data extends RowData>(game: Game, rows: number[][]): Row<Data>[] {
  return rows.map((row) => new Row(game, "events", row));
}

/** @internal The seats' names, as the C ABI takes them. */
export function withNames<T>(
  names: readonly string[],
  use: (text: number, length: number) => T,
): T {
  if (!Array.isArray(names) || names.some((name) => typeof name !== "string" || /\n/.test(name))) {
    throw new TableRulesError("bad-argument", "names must be texts with no control characters");
  }
  return withText(names.join("\n"), "names", use);
}
