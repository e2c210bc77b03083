// The fields of the set-up form: one for each of a game's options, and one for each seat.

import { type Description, Seat } from "tablerules";
import { make, sentence } from "../dom.js";
import type { Network } from "../match/networks.js";
import { defaultSitter, levels, type Sitter, seatMark } from "../seats.js";

type Option = Description["options"][number];
type Pair = [value: string, words: string];

export function choices(options: Pair[], chosen: string) {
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
  if (type === "list")
    return make("textarea", { value: [value].flat().join(" "), rows: 2, spellcheck: false });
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

export function switchField(name: string, title: string, help: string) {
  const input = make("input", { type: "checkbox", name });
  const words = make("span", {}, make("b", {}, title), make("small", {}, help));
  return { input, element: make("label", "field flag", words, input) };
}

function nameField(usual: string, name: string, renamed: (name: string) => void): HTMLElement {
  const input = make("input", { value: name, placeholder: usual, maxLength: 24 });
  input.ariaLabel = `${usual}'s name`;
  input.oninput = () => renamed(input.value.replace(/[\s\p{Cc}]+/gu, " ").trim() || usual);
  return input;
}

const searchOfNetwork = 200;

/** Edits the sitter in place. */
export function seatField(seat: number, sitter: Sitter, networks: Network[], changed: () => void) {
  const usual = defaultSitter(seat).name;
  const [, skill] = sitter.bot?.match(/^skill:(\d+)$/) ?? [];
  const who = choices(
    [
      ["person", "Person"],
      ...levels.map((bot): Pair => [bot, `${sentence(bot)} bot`]),
      ["skill", "Bot by skill"],
      ...networks.flatMap(({ name }): Pair[] => [
        [name, name],
        [`${name}:${searchOfNetwork}`, `${name}, searching`],
      ]),
    ],
    skill ? "skill" : (sitter.bot ?? "person"),
  );
  const dial = make("input", { type: "range", min: "0", max: "100", value: skill ?? "15" });
  const reading = make("output");
  const dialled = make("label", "dial", "Skill", dial, reading);
  who.ariaLabel = `Who plays ${usual}`;
  dial.ariaLabel = `${usual}'s skill`;
  const read = () => {
    dialled.hidden = who.value !== "skill";
    reading.value = dial.value;
    sitter.bot = who.value === "person" ? null : dialled.hidden ? who.value : `skill:${dial.value}`;
  };
  who.oninput = dial.oninput = read;
  read();
  const name = nameField(usual, sitter.name, (text) => {
    sitter.name = text;
    changed();
  });
  return make("div", "seat", seatMark(seat), name, who, dialled);
}

/** Chance's seat. `dealer` gives the name of the person who has it, if one does. */
export function chanceField(usual: string) {
  let name = usual;
  const holders: Pair[] = [
    ["computer", "Computer"],
    ["person", "Person"],
  ];
  const who = Object.assign(choices(holders, "computer"), { name: "chance" });
  who.ariaLabel = `Who plays ${usual}`;
  const help = make(
    "small",
    { hidden: true },
    "Enters each card or roll, from a real deck or dice.",
  );
  who.oninput = () => {
    help.hidden = who.value !== "person";
  };
  const field = nameField(usual, usual, (text) => {
    name = text;
  });
  const element = make("div", "chance", seatMark(Seat.Chance), field, who, help);
  return { element, dealer: () => (who.value === "person" ? name : undefined) };
}
