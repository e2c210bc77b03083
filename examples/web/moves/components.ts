// From the arguments of an action or event to the pieces that stand for them.

import type { ComponentRow, Game, Row } from "tablerules";
import type { Piece } from "../drawing.js";

export function componentOf(game: Game, table: string, name: string): ComponentRow | undefined {
  return game.components[table]?.find((row) => row.name === name);
}

/** A piece may stand for a row in several tables: a lab is also a place. */
export function componentsOf(game: Game, piece: Piece): ComponentRow[] {
  return [...piece.names].flatMap(([table, name]) => componentOf(game, table, name) ?? []);
}

/** Whether it is a space of a board. */
export function isPlace(game: Game, piece: Piece): boolean {
  return componentsOf(game, piece).some((row) => "x" in row);
}

/** The table that holds a parameter's values, if any does. */
export function tableOf(row: Row, parameter: string): string | undefined {
  return row.game.describe().tables[row.vocabulary][row.code]?.[parameter];
}

/** The first player that a row names. */
export function seatIn(row: Row): number | null {
  const seat = row.parameters.find(({ name, seat }) => seat && !tableOf(row, name));
  return seat ? row.get(seat.name) : null;
}

export class Pieces {
  private readonly byComponent = new Map<string, Piece>();

  constructor(readonly all: readonly Piece[]) {
    for (const piece of all) {
      for (const [table, name] of piece.names) {
        this.byComponent.set(`${piece.seat} ${table} ${name}`, piece);
      }
    }
  }

  /** A seat's component may be drawn again where it can be read. The last stands for them all. */
  twinsOf(piece: Piece): Piece[] {
    if (piece.seat === null || piece.names.size === 0) return [piece];
    const names = `${[...piece.names]}`;
    return this.all.filter((each) => each.seat === piece.seat && `${[...each.names]}` === names);
  }

  /** Every piece that shows a row's only argument, whoever's it is. */
  showing(row: Row): Piece[] {
    const [only, another] = row.parameters;
    const table = only && !another && tableOf(row, only.name);
    if (!table) return [];
    return this.all.filter((piece) => piece.names.get(table) === row.nameOf(only.name));
  }

  /**
   * The piece for each of a row's arguments that is drawn. Of several, it is the one that belongs
   * to the player in the row, or else to the viewer; failing that, the last that is nobody's.
   */
  named(row: Row, viewer: number): Map<string, Piece> {
    const owner = seatIn(row) ?? viewer;
    const pieces = new Map<string, Piece>();
    for (const { name } of row.parameters) {
      const component = `${tableOf(row, name)} ${row.nameOf(name)}`;
      const piece =
        this.byComponent.get(`${owner} ${component}`) ?? this.byComponent.get(`null ${component}`);
      if (piece) pieces.set(name, piece);
    }
    return pieces;
  }
}
