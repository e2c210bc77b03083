// The fields of the set-up form: one for each of a game's options, and one for each seat.

import type { Description } from "tablerules";
import { make, sentence } from "../dom.js";
import { bots, defaultSitter, type Sitter, seatMark } from "../seats.js";

type Option = Description["options"][number];

export function choices(options: [value: string, words: string][], chosen: string) {
  const made = options.map(([value, words]) => new Option(words, value, false, value === chosen));
  return make("select", {}, ...made);
}

function inputFor({ type, value, names = [], min = 0, max = 0 }: Option) {
  const plain = (values: string[]) =>
    choices(
      values.map((each) => [each, each]),
      `${value}`,
    );
  if (type === "flag") return make("input", { type: "checkbox", checked: value === true });
  if (type === "choice") return plain([...names]);
  if (type === "list") return make("textarea", { value: `${value}`, rows: 2, spellcheck: false });
  if (max - min < 6) return plain(Array.from({ length: max - min + 1 }, (_, n) => `${min + n}`));
  return make("input", { type: "number", value: `${value}`, min: `${min}`, max: `${max}` });
}

/** Calls back with the option's text, as a rule file would have it. */
export function optionField(option: Option, changed: (text: string) => void): HTMLElement {
  const input = inputFor(option);
  input.name = option.name;
  input.oninput = () => {
    const flag = input instanceof HTMLInputElement && option.type === "flag";
    changed(flag ? `${input.checked}` : input.value.replace(/\s+/g, " ").trim());
  };
  const name = make("b", {}, sentence(option.name.replaceAll("-", " ")));
  const words = make("span", {}, name, make("small", {}, sentence(option.help)));
  return make("label", `field ${option.type}`, words, input);
}

/** Edits the sitter in place. */
export function seatField(seat: number, sitter: Sitter, changed: () => void): HTMLElement {
  const usual = defaultSitter(seat).name;
  const name = make("input", { value: sitter.name, placeholder: usual, maxLength: 24 });
  const levels = bots.map((bot): [string, string] => [bot, `${sentence(bot)} bot`]);
  const who = choices([["person", "Person"], ...levels], sitter.bot ?? "person");
  name.ariaLabel = `${usual}'s name`;
  who.ariaLabel = `Who plays ${usual}`;
  name.oninput = who.oninput = () => {
    sitter.name = name.value.replace(/[\s\p{Cc}]+/gu, " ").trim() || usual;
    sitter.bot = bots.find((bot) => bot === who.value) ?? null;
    changed();
  };
  return make("div", "seat", seatMark(seat), name, who);
}
