// Help that floats by the pointer: on hover, on a long press, or on keyboard focus.

import { type Child, fill, make } from "../dom.js";

export interface Point {
  x: number;
  y: number;
}

const longPress = 400;
const gap = 26;
const afterARest = { delay: 350, duration: 120, fill: "backwards" } as const;

/** Puts a floating element above a point or below a box, or on the other side if it must. */
export function float(element: HTMLElement, at: Point | DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = element;
  const [middle, ...tops] =
    at instanceof DOMRect
      ? [at.x + at.width / 2, at.bottom + 8, at.top - 8 - height]
      : [at.x, at.y - gap - height, at.y + gap];
  const left = Math.max(8, Math.min(middle - width / 2, innerWidth - width - 8));
  const top = tops.find((each) => each >= 0 && each + height <= innerHeight) ?? 0;
  element.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

export class Tip {
  readonly element = make("div", { className: "tip", role: "tooltip", hidden: true });

  private again: (() => void) | undefined;

  constructor(private readonly onHide: () => void) {}

  show(at: Point | DOMRect, content: Child[]): void {
    if (!content.some(Boolean)) {
      this.hide();
      return;
    }
    this.again = undefined;
    fill(this.element, ...content);
    this.element.hidden = false;
    float(this.element, at);
  }

  hide(): void {
    this.element.hidden = true;
    this.element.replaceChildren(); // it may name a card, and the screen may change hands
    this.again = undefined;
    this.onHide();
  }

  /** Call this when what the tip is about may have changed. */
  refresh(): void {
    this.again ? this.again() : this.hide();
  }

  /** A press that asks for help makes no click. */
  attach(target: HTMLElement, help: (at: Point) => Child[]): void {
    let timer: number | undefined;
    let pressed = false;
    const showAt = (pointer: Point) => {
      // A button's tip keeps clear of the prompt, and of the other buttons.
      const panel = target.matches("button") && target.closest("section")?.getBoundingClientRect();
      this.show(panel || pointer, target.isConnected ? help(pointer) : []);
      if (!this.element.hidden) this.again = () => showAt(pointer);
    };
    target.onpointermove = (event) => {
      if (event.pointerType === "touch") return;
      const before = this.element.textContent;
      showAt(event);
      // A pointer that is only passing should not have its way covered.
      if (this.element.textContent !== before)
        this.element.animate({ opacity: [0, 1] }, afterARest);
    };
    target.onpointerleave = (event) => event.pointerType !== "touch" && this.hide();
    target.onfocus = () => target.matches("button:focus-visible") && showAt({ x: 0, y: 0 });
    target.onblur = () => this.hide();
    target.onpointerdown = (event) => {
      pressed = false;
      if (event.pointerType !== "touch") return;
      this.hide();
      timer = setTimeout(() => {
        pressed = true;
        showAt(event);
      }, longPress);
    };
    target.onpointerup = target.onpointercancel = () => clearTimeout(timer);
    target.oncontextmenu = () => !pressed;
    const swallow = (event: Event) => {
      if (pressed) event.stopImmediatePropagation();
      pressed = false;
    };
    target.addEventListener("click", swallow, { capture: true });
  }
}
