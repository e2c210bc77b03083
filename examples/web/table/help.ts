// The words of a tip, and of the lesson.

import type { ComponentRow, Game, Row, View } from "tablerules";
import { type Child, make, openDialog, sentence } from "../dom.js";
import type { Piece } from "../drawing.js";
import type { Move } from "../moves/choice.js";
import { componentOf, componentsOf, tableOf } from "../moves/components.js";

export interface Subject {
  piece?: Piece | undefined;
  move?: Move | undefined;
}

const mostEvents = 6;

export function labelOf(game: Game, piece: Piece): string {
  return componentsOf(game, piece).at(-1)?.label ?? "";
}

/** For a button that makes a move, or else picks a piece. */
export function wordsFor(game: Game, { piece, move }: Subject, names: string[]): string {
  if (move?.retracts !== undefined && piece) return `Put back ${labelOf(game, piece)}`;
  return sentence(move?.row.label(names) ?? `pick ${piece && labelOf(game, piece)}`);
}

function helpIn(rows: ComponentRow[]): Child[] {
  const [label, help] = [rows.at(-1)?.label, new Set(rows.map((row) => row.help))];
  return [label && make("p", "help", make("b", {}, sentence(label)), [...help].join(" "))];
}

export function helpOn(game: Game, piece: Piece | undefined): Child[] {
  return piece ? helpIn(componentsOf(game, piece)) : [];
}

/** The components that a row names. */
export function argumentsOf(row: Row): ComponentRow[] {
  return row.parameters.flatMap(
    ({ name }) => componentOf(row.game, tableOf(row, name) ?? "", row.nameOf(name) ?? "") ?? [],
  );
}

export function oddsOf({ row, odds }: Move, names: string[]): Child[] {
  const share = make("span", "cost", `${odds?.weight} in ${odds?.of}`);
  return [make("h3", {}, sentence(row.label(names)), share), ...helpIn(argumentsOf(row))];
}

export function previewOf(view: View, action: number, names: string[]): Child[] {
  const { events, cost, complete } = view.preview(action);
  const lines = events.slice(0, mostEvents).map((event) => sentence(event.label(names)));
  if (events.length > mostEvents) lines.push(`And ${events.length - mostEvents} more`);
  const price = cost > 0 && make("span", "cost", `costs ${cost}`);
  return [
    make("h3", {}, sentence(view.game.actionLabel(action, names)), price),
    lines.length > 0 && make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    !complete && make("p", "quiet", "Luck or a secret decides what follows."),
  ];
}

export function lessonOf(game: Game): HTMLElement[] {
  return game.lesson.split("\n\n").map((paragraph) => make("p", {}, paragraph));
}

/** The help on every component, for those who cannot hover. Rows that read alike share a line. */
function glossaryOf(game: Game): HTMLElement[] {
  return Object.entries(game.components).map(([table, rows]) => {
    const labels = new Map<string, string[]>();
    for (const { help, label } of rows) labels.set(help, [...(labels.get(help) ?? []), label]);
    const entries = [...labels].flatMap(([help, alike]) => [
      make("dt", {}, alike.length > 8 ? `${alike[0]} … ${alike.at(-1)}` : alike.join(", ")),
      make("dd", {}, help),
    ]);
    return make("details", {}, make("summary", {}, sentence(table)), make("dl", {}, ...entries));
  });
}

export function teach(screen: Element, game: Game): void {
  openDialog(screen, game.title, ...lessonOf(game), ...glossaryOf(game));
}
