// Choosing a game's seats and options, beside a picture that follows them.

import { Game } from "tablerules";
import { button, fill, make, reasonOf, type Screen, sentence } from "../dom.js";
import { memoriesIn } from "../drawing.js";
import { icon } from "../icons.js";
import { isNetwork, networkFor, networks } from "../match/networks.js";
import { goToRecord, newRecord, type Settings } from "../match/records.js";
import { keep, newId } from "../match/shelf.js";
import { createRoom } from "../match/wire.js";
import { defaultDealer, defaultSitter, namesOf, type Sitter } from "../seats.js";
import { lessonOf } from "../table/help.js";
import { chanceField, choices, optionField, seatField, switchField } from "./fields.js";
import { fileInput } from "./files.js";
import { sampleOf } from "./sample.js";

const patience: [seconds: string, words: string][] = [
  ["", "never"],
  ["30", "after 30 seconds"],
  ["120", "after 2 minutes"],
  ["86400", "after a day"],
];

const unstored = "This browser will not store the network, so open its file again after a reload.";

async function host(game: Game, options: string, settings: Settings, timeout: number | null) {
  const { sitters, dealer, byHeart = false } = settings;
  if (sitters.some(({ bot }) => bot && isNetwork(bot))) {
    throw new Error("a network plays only in this browser, and not on the server");
  }
  const seats = sitters.map(({ name, bot }) => (bot ? { name, bot } : { name }));
  const chance = dealer ? { name: dealer } : undefined;
  const room = { game: game.name, options, seats, chance, timeout };
  const links = await createRoom({ type: "create", ...room });
  const id = newId();
  keep(id, { title: game.title, sitters, dealer, byHeart, time: Date.now(), ...links });
  location.hash = `room=${id}`;
}

/** Throws if a seat has a network that was trained under other options. */
function checkNetworks(game: Game, sitters: readonly Sitter[]): void {
  const valuesIn = (each: Game) => each.describe().options.map(({ value }) => `${value}`);
  for (const network of sitters.flatMap(({ bot }) => (bot && networkFor(bot)) || [])) {
    const trained = valuesIn(new Game(network.game, network.options));
    const at = valuesIn(game).findIndex((value, index) => value !== trained[index]);
    const option = game.describe().options[at];
    if (option)
      throw new Error(`the network ${network.name} needs ${option.name} = ${trained[at]}`);
  }
}

/** With the name of a network, the game has its options, and it has the second seat. */
export function setup(name: string, online: boolean, opponent: string | null): Screen {
  const usable = networks().filter((network) => network.game === name);
  const network = usable.find((each) => each.name === opponent);
  let game = new Game(name, network?.options);
  const { summary, options } = game.describe();
  const trained = Object.entries(network?.options ?? {});
  const changes = new Map(trained.map(([option, value]) => [option, [value].flat().join(" ")]));
  const sitters: Sitter[] = network
    ? [defaultSitter(0), { ...defaultSitter(1), bot: opponent }]
    : [];
  const seated = () => sitters.slice(0, game.players);
  const optionText = () => [...changes].map((change) => change.join("=")).join("; ");

  const chance = chanceField(defaultDealer(game));
  const practice = switchField(
    "practice",
    "Practice",
    "Take back any move played here. The luck stays the same.",
  );
  const byHeart = switchField(
    "by-heart",
    "Play from memory",
    "The board and the log hide the cards that you have seen and left.",
  );
  const settings = (): Settings => ({
    sitters: seated(),
    dealer: chance.dealer(),
    practice: practice.input.checked,
    byHeart: byHeart.input.checked,
  });

  const [sample, lesson, seats] = [make("div", "sample"), make("div", "lesson"), make("div")];
  const notice = make("p", "provenance");
  const problem = make("p", { className: "trouble", role: "alert" });
  const complain = (error: unknown) => fill(problem, reasonOf(error));
  const timeout = choices(patience, "");
  const invite = () =>
    host(game, optionText(), settings(), Number(timeout.value) || null).catch(complain);
  const starts = [
    make("button", "primary", online ? "Play here" : "Play"),
    ...(online ? [button("", invite, "Invite friends")] : []),
  ];

  const redraw = () => {
    try {
      const picture = sampleOf(game, namesOf(seated()));
      byHeart.element.hidden = memoriesIn(picture).length === 0;
      fill(sample, picture);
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
    fill(seats, ...seated().map((sitter, seat) => seatField(seat, sitter, usable, redraw)));
    fill(lesson, ...lessonOf(game));
    fill(notice, game.describe().notice);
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
  const form = make(
    "form",
    { noValidate: true },
    ...fields(({ name, min, max }) => name === "players" && min !== max),
    seats,
    game.facts.chanceIds > 0 && chance.element,
    make("label", "opener", icon("open"), "Seat a trained network…", fileInput(problem)),
    network?.stored === false && make("p", "trouble", unstored),
    make(
      "details",
      {},
      make("summary", {}, "Options"),
      ...fields(({ name }) => name !== "players"),
    ),
    byHeart.element,
    practice.element,
    online && make("label", "field", standIn, timeout),
    notice,
    problem,
    make("div", "starts", ...starts),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      checkNetworks(game, seated());
      goToRecord(newRecord(game.start(), settings()));
    } catch (error) {
      complain(error);
    }
  };
  refresh();

  const back = make("a", { href: "#", className: "back" }, icon("back"), "All games");
  const heading = [make("h1", {}, game.title), make("p", {}, `${sentence(summary)}.`)];
  const header = make("header", {}, back, ...heading);
  return { title: game.title, element: make("main", "setup", header, sample, form, lesson) };
}
