// The choice as buttons, with a copy of each lit piece: for a keyboard, a screen reader or a thumb.

import type { Game } from "tablerules";
import { button, type Child, fill, make, makeSvg, sentence } from "../dom.js";
import type { Piece } from "../drawing.js";
import type { Choice, Move, Step } from "../moves/choice.js";
import { componentOf, componentsOf, tableOf } from "../moves/components.js";
import { labelOf, wordsFor } from "./help.js";

/** What a button stands for: a piece to pick, or a move that needs no more. */
export type Offer = Step | { move: Move; piece?: undefined };

export interface TrayActions {
  take(offer: Offer): void;
  cancel(): void;
  explain(element: HTMLElement, offer: () => Offer | undefined): void;
}

const widestCopy = 150;
const arrows: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A place on a board says more by its name than by its looks. */
function copyOf(game: Game, piece: Piece): SVGElement | undefined {
  const { x, y, width, height } = piece.element.getBBox();
  if (width > widestCopy || componentsOf(game, piece).some((row) => "x" in row)) return undefined;
  const shapes = [...piece.element.children].filter((shape) => !shape.matches(".halo"));
  const scale = Math.min(Math.max(1, 44 / height), 90 / height, 100 / width);
  return makeSvg(
    "svg",
    {
      viewBox: `${x - 1} ${y - 1} ${width + 2} ${height + 2}`,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      "aria-hidden": "true",
    },
    ...shapes.map((shape) => shape.cloneNode(true)),
  );
}

/** A move's label as far as it has been picked: "Move q1 to…". */
function headingOf(move: Move, choice: Choice, names: string[]): string {
  const { row } = move;
  const owner = choice.wanted(move)?.seat ?? null;
  const pickedLabel = (parameter: string) => {
    // Two players' pieces may look alike, so the heading says whose these are.
    const isSeat = row.parameters.some(({ name, seat }) => seat && name === parameter);
    if (isSeat && !tableOf(row, parameter) && owner !== null && row.get(parameter) === owner) {
      return names[owner];
    }
    const [table = "", name] = [tableOf(row, parameter), row.nameOf(parameter) ?? ""];
    const picked = choice.picked.some((piece) => piece.names.get(table) === name);
    return picked ? componentOf(row.game, table, name)?.label : undefined;
  };
  const wording = row.game.describe().labels[row.code] ?? row.code;
  const filled = wording.replace(
    /(?:player )?\{(\w+)\}/g,
    (blank, name) => pickedLabel(name) ?? blank,
  );
  return `${sentence(filled.replace(/\s*(player )?\{.*/, ""))}…`;
}

function keyOf(move: Move, choice: Choice): string {
  return `${choice.wanted(move)?.key ?? move.action} ${move.row.code}`;
}

export class Tray {
  readonly element = make("div", { className: "tray", role: "group", ariaLabel: "Your choices" });
  private offers = new Map<string, Offer>();
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private shown = "";
  private byKeyboard = false;

  constructor(private readonly actions: TrayActions) {}

  show(choice: Choice, names: string[], hint: Move | undefined): void {
    const moves = new Map(choice.moves.map((move) => [keyOf(move, choice), move]));
    this.offers = new Map(
      [...moves].map(([key, move]) => {
        const piece = choice.wanted(move);
        return [key, piece ? choice.pick(piece) : { move }];
      }),
    );
    // Another seat's move must not take a button from under a finger.
    const looks = [...this.offers].map(([key, { piece }]) => key + piece?.element.innerHTML);
    const showing = [...choice.picked.map((piece) => piece.key), ...looks].join();
    if (showing !== this.shown) this.rebuild(moves, choice, names);
    this.shown = showing;

    const hinted = hint && this.buttons.get(keyOf(hint, choice));
    for (const each of this.buttons.values()) each.classList.toggle("hinted", each === hinted);
    if (!this.byKeyboard) return;
    if (hinted) hinted.focus();
    else if (document.activeElement === document.body)
      this.element.querySelector("button")?.focus();
  }

  /** Once a key has been used, the focus follows the choice until the pointer is used again. */
  follow(event: KeyboardEvent | PointerEvent): void {
    this.byKeyboard = event instanceof KeyboardEvent;
    const step = event instanceof KeyboardEvent && arrows[event.key];
    const all = [...this.element.querySelectorAll("button")];
    if (!step || all.length === 0) return;
    event.preventDefault();
    const at = all.findIndex((each) => each.matches(":focus"));
    all.at(at < 0 ? 0 : (at + step) % all.length)?.focus();
  }

  private rebuild(moves: Map<string, Move>, choice: Choice, names: string[]): void {
    this.buttons.clear();
    const groups = new Map<string, Child[]>();
    for (const [key, move] of moves) {
      const heading = choice.wanted(move) ? headingOf(move, choice, names) : "";
      groups.set(heading, [...(groups.get(heading) ?? []), this.buttonFor(key, move, names)]);
    }
    const plain = groups.get("") ?? [];
    groups.delete("");
    if (choice.picked.length > 0) plain.push(button("cancel", this.actions.cancel, "Cancel"));
    fill(
      this.element,
      ...[...groups].flatMap(([heading, chips]) => [
        make("h3", {}, heading),
        make("div", "chips", ...chips),
      ]),
      plain.length > 0 && make("div", "chips plain", ...plain),
    );
  }

  private buttonFor(key: string, { row }: Move, names: string[]): HTMLElement {
    const offer = () => this.offers.get(key);
    const take = () => {
      const current = offer();
      if (current) this.actions.take(current);
    };
    const piece = offer()?.piece;
    const words = wordsFor(row.game, offer() ?? {}, names);
    const copy = piece && copyOf(row.game, piece);
    const made = piece
      ? button(copy ? "chip copy" : "chip", take, copy ?? labelOf(row.game, piece))
      : button("move", take, words);
    made.ariaLabel = words;
    this.actions.explain(made, offer);
    this.buttons.set(key, made);
    return made;
  }
}
