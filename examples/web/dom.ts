// Building elements. A string is always text, never markup.

export type Child = Node | string | false | null | undefined;

/** One page of the application. */
export interface Screen {
  element: HTMLElement;
  title: string;
  close?(): void;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...present(children));
  return element;
}

export function makeSvg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...children: Node[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

export function button(className: string, onclick: () => void, ...children: Child[]) {
  return make("button", { type: "button", className, onclick }, ...children);
}

/** A whole page that says what went wrong. */
export function notice(reason: string): HTMLElement {
  const back = make("a", { href: "#", className: "button" }, "All games");
  return make("main", "notice", make("p", { role: "alert" }, reason), back);
}

/** Shows a dialog over `parent`, until it is closed. */
export function openDialog(parent: Element, title: string, ...children: Child[]): void {
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const close = button("", () => dialog.close(), "Close");
  fill(dialog, make("header", {}, make("h2", {}, title), close), ...children);
  parent.append(dialog);
  dialog.showModal();
}

/** Begins with a capital, unless it begins with a name such as "c4". */
export function sentence(text: string): string {
  return text.replace(/^[a-z](?=[a-z]*\b)/, (first) => first.toUpperCase());
}

export function reasonOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}
