// Choosing a game's seats and options, beside a picture that follows them.

import { Game } from "tablerules";
import { button, fill, make, reasonOf, type Screen, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { goToRecord, newRecord } from "../match/records.js";
import { keep, newId } from "../match/shelf.js";
import { createRoom } from "../match/wire.js";
import { defaultSitter, namesOf, type Sitter } from "../seats.js";
import { lessonOf } from "../table/help.js";
import { choices, optionField, seatField } from "./fields.js";
import { sampleOf } from "./sample.js";

const patience: [seconds: string, words: string][] = [
  ["", "never"],
  ["30", "after 30 seconds"],
  ["120", "after 2 minutes"],
  ["86400", "after a day"],
];

async function host(game: Game, options: string, sitters: Sitter[], timeout: number | null) {
  const seats = sitters.map(({ name, bot }) => (bot ? { name, bot } : { name }));
  const links = await createRoom({ type: "create", game: game.name, options, seats, timeout });
  const id = newId();
  keep(id, { title: game.title, sitters, time: Date.now(), ...links });
  location.hash = `room=${id}`;
}

export function setup(name: string, online: boolean): Screen {
  let game = new Game(name);
  const { summary, options } = game.describe();
  const changes = new Map<string, string>();
  const sitters: Sitter[] = [];
  const seated = () => sitters.slice(0, game.players);
  const optionText = () => [...changes].map((change) => change.join("=")).join("; ");

  const [sample, lesson, seats] = [make("div", "sample"), make("div", "lesson"), make("div")];
  const problem = make("p", { className: "trouble", role: "alert" });
  const complain = (error: unknown) => fill(problem, reasonOf(error));
  const timeout = choices(patience, "");
  const invite = () =>
    host(game, optionText(), seated(), Number(timeout.value) || null).catch(complain);
  const starts = [
    make("button", "primary", online ? "Play here" : "Play"),
    ...(online ? [button("", invite, "Invite friends")] : []),
  ];

  const redraw = () => {
    try {
      fill(sample, sampleOf(game, namesOf(seated())));
    } catch (error) {
      complain(error);
    }
  };
  const refresh = () => {
    fill(problem);
    try {
      game = new Game(name, optionText());
    } catch (error) {
      complain(error);
    }
    for (const start of starts) start.disabled = problem.hasChildNodes();
    while (sitters.length < game.players) sitters.push(defaultSitter(sitters.length));
    fill(seats, ...seated().map((sitter, seat) => seatField(seat, sitter, redraw)));
    fill(lesson, ...lessonOf(game));
    redraw();
  };
  const fields = (wanted: (option: (typeof options)[number]) => boolean) =>
    options.filter(wanted).map((option) =>
      optionField(option, (text) => {
        changes.set(option.name, text);
        refresh();
      }),
    );

  const why = make("small", {}, "Online, moves for someone slow");
  const standIn = make("span", {}, make("b", {}, "Stand-in bot"), why);
  const practice = make("input", { type: "checkbox", name: "practice" });
  const allowed = make("small", {}, "Take back any move played here. The luck stays the same.");
  const form = make(
    "form",
    { noValidate: true },
    ...fields(({ name, min, max }) => name === "players" && min !== max),
    seats,
    make(
      "details",
      {},
      make("summary", {}, "Options"),
      ...fields(({ name }) => name !== "players"),
    ),
    make("label", "field flag", make("span", {}, make("b", {}, "Practice"), allowed), practice),
    online && make("label", "field", standIn, timeout),
    problem,
    make("div", "starts", ...starts),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    goToRecord(newRecord(game, seated(), { practice: practice.checked }));
  };
  refresh();

  const back = make("a", { href: "#", className: "back" }, icon("back"), "All games");
  const heading = [make("h1", {}, game.title), make("p", {}, `${sentence(summary)}.`)];
  const header = make("header", {}, back, ...heading);
  return { title: game.title, element: make("main", "setup", header, sample, form, lesson) };
}
