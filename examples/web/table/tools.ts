// The row of tools over the table and over the review, and their keys.

import { button, make } from "../dom.js";
import { type IconName, icon } from "../icons.js";
import { type Board, phone } from "./board.js";

export function tool(name: IconName, words: string, key: string, use: () => void) {
  const made = button("tool", use, icon(name), make("span", {}, words));
  made.ariaKeyShortcuts = key;
  made.title = `Key: ${key}`;
  return made;
}

/** It also follows the window, which may be turned or resized. */
export function zoomTool(board: Board, redraw: () => void, signal: AbortSignal) {
  const set = (zoomed: boolean) => {
    board.zoomed = zoomed;
    made.ariaPressed = `${zoomed}`;
    redraw();
  };
  const made = tool("zoom", "Zoom", "Z", () => set(!board.zoomed));
  made.ariaPressed = `${board.zoomed}`;
  phone.addEventListener("change", () => set(phone.matches), { signal });
  return made;
}

export function toolbar(...tools: HTMLElement[]): HTMLElement {
  const back = make("a", { href: "#", className: "tool" }, icon("back"), "Games");
  return make("nav", "tools", back, ...tools);
}

/** Has a key press the button of the screen that names it, and tells `heard` of every key. */
export function listenForKeys(
  screen: HTMLElement,
  signal: AbortSignal,
  heard?: (event: KeyboardEvent) => void,
): void {
  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    heard?.(event);
    const named = ({ ariaKeyShortcuts: key, hidden }: HTMLElement) =>
      !hidden && key?.toUpperCase() === event.key.toUpperCase();
    const used = [...screen.querySelectorAll("button")].find(named);
    if (used) event.preventDefault();
    used?.click();
  };
  addEventListener("keydown", press, { signal });
}
