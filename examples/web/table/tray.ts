// The choice as buttons, with a copy of each lit piece: for a keyboard, a screen reader or a thumb.

import { button, fill, make, sentence } from "../dom.js";
import type { Piece } from "../drawing.js";
import type { Choice, Move, Step } from "../moves/choice.js";
import { componentOf, tableOf } from "../moves/components.js";
import { isArrow, nearest } from "./arrows.js";
import { copiesOf } from "./copies.js";
import { argumentsOf, labelOf, wordsFor } from "./help.js";
import { showOverflow } from "./scrolling.js";

/** What a button stands for: a piece to pick, or a move that needs no more. */
export type Offer = Step | { move: Move; piece?: undefined };

export interface TrayActions {
  take(offer: Offer): void;
  cancel(): void;
  leaveDraws(howMany: "one" | "all"): void;
  /** The drawing of a piece to copy. */
  clearest(piece: Piece): Piece;
  /** The keyboard is on this piece's button. */
  point(piece: Piece | undefined): void;
  explain(element: HTMLElement, offer: () => Offer | undefined): void;
}

/** A move's label as far as it has been picked: "Move queen 1 to…". */
function headingOf(move: Move, choice: Choice, names: string[]): string {
  const { row } = move;
  if (move.retracts !== undefined) return "Put back…";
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
  return `${choice.wanted(move)?.key ?? move.action} ${move.retracts ?? move.row.code}`;
}

/** A draw is a small button under a heading, since there may be sixty. */
function drawnIn({ row, odds }: Move): string | undefined {
  return odds && row.parameters.length === 1 ? argumentsOf(row)[0]?.label : undefined;
}

export class Tray {
  readonly element = make("div", { className: "tray", role: "group", ariaLabel: "Your choices" });
  private offers = new Map<string, Offer>();
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly checkOverflow = showOverflow(this.element);
  private shown = "";
  private byKeyboard = false;

  constructor(private readonly actions: TrayActions) {
    this.element.addEventListener("focusin", () => this.point());
    this.element.addEventListener("focusout", () => actions.point(undefined));
  }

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
    if (!this.byKeyboard) {
      hinted?.scrollIntoView({ block: "nearest" });
      return;
    }
    if (hinted) hinted.focus();
    else if (document.activeElement === document.body)
      this.element.querySelector("button")?.focus();
    this.point();
  }

  /** Once a key has been used, the focus follows the choice until the pointer is used again. */
  follow(event: KeyboardEvent | PointerEvent): void {
    this.byKeyboard = event instanceof KeyboardEvent;
    const all = [...this.element.querySelectorAll("button")];
    if (!(event instanceof KeyboardEvent) || !isArrow(event.key) || all.length === 0) return;
    event.preventDefault();
    const from = all.find((each) => each.matches(":focus"));
    // A button that stands for a piece lies where the piece does, so the arrows cross the board.
    const placeOf = (each: HTMLElement) =>
      (this.pieceOf(each)?.element ?? each).getBoundingClientRect();
    (from ? nearest(event.key, from, all, placeOf) : all[0])?.focus();
  }

  private pieceOf(element: Element | null): Piece | undefined {
    const [key = ""] = [...this.buttons].find(([, each]) => each === element) ?? [];
    const offer = this.offers.get(key);
    return offer?.piece ?? offer?.move?.shortcut;
  }

  private point(): void {
    this.actions.point(this.byKeyboard ? this.pieceOf(document.activeElement) : undefined);
  }

  private rebuild(moves: Map<string, Move>, choice: Choice, names: string[]): void {
    this.buttons.clear();
    const groups = new Map<string, [string, Move][]>();
    for (const [key, move] of moves) {
      const heading = choice.wanted(move) || drawnIn(move) ? headingOf(move, choice, names) : "";
      groups.set(heading, [...(groups.get(heading) ?? []), [key, move]]);
    }
    const plain = this.buttonsFor(groups.get("") ?? [], names);
    groups.delete("");
    if (choice.picked.length > 0) plain.push(button("cancel", this.actions.cancel, "Cancel"));
    if (choice.moves[0]?.odds) {
      plain.push(
        button("leave", () => this.actions.leaveDraws("one"), "Draw for me"),
        button("leave", () => this.actions.leaveDraws("all"), "Draw the rest"),
      );
    }
    fill(
      this.element,
      ...[...groups].flatMap(([heading, group]) => [
        make("h3", {}, heading),
        make("div", "chips", ...this.buttonsFor(group, names)),
      ]),
      plain.length > 0 && make("div", "chips plain", ...plain),
    );
    this.checkOverflow();
  }

  private buttonsFor(group: [string, Move][], names: string[]): HTMLElement[] {
    const game = group[0]?.[1].row.game;
    if (!game) return [];
    const pieces = group.map(([key, { retracts }]) =>
      retracts === undefined ? this.offers.get(key)?.piece : undefined,
    );
    const copies = copiesOf(
      game,
      pieces.map((piece) => piece && this.actions.clearest(piece)),
    );
    return group.map(([key, move], index) => this.buttonFor(key, move, copies[index], names));
  }

  private buttonFor(key: string, move: Move, copy: SVGElement | undefined, names: string[]) {
    const { row } = move;
    const offer = () => this.offers.get(key);
    const take = () => {
      const current = offer();
      if (current) this.actions.take(current);
    };
    const piece = offer()?.piece;
    const words = wordsFor(row.game, offer() ?? {}, names);
    const brief = copy ?? (piece ? labelOf(row.game, piece) : drawnIn(move));
    const made = button(copy ? "chip copy" : brief ? "chip" : "move", take, brief ?? words);
    made.ariaLabel = words;
    this.actions.explain(made, offer);
    this.buttons.set(key, made);
    return made;
  }
}
