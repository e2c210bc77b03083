// The words of a tip, and of the lesson.

import type { Game, View } from "tablerules";
import { type Child, make, sentence } from "../dom.js";
import type { Piece } from "../drawing.js";
import type { Move } from "../moves/choice.js";
import { componentsOf } from "../moves/components.js";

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
  return sentence(move?.row.label(names) ?? `pick ${piece && labelOf(game, piece)}`);
}

export function helpOn(game: Game, piece: Piece | undefined): Child[] {
  const help = new Set(piece && componentsOf(game, piece).map((row) => row.help));
  if (!piece || help.size === 0) return [];
  return [make("p", "help", make("b", {}, sentence(labelOf(game, piece))), [...help].join(" "))];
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
export function glossaryOf(game: Game): HTMLElement[] {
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
