// The first page: the games to choose from, and those already begun.

import { Game, Library } from "tablerules";
import { button, make, reasonOf, type Screen, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { forgetNetwork, type Network, networks } from "../match/networks.js";
import { everythingKept, forget, isStored, type Kept } from "../match/shelf.js";
import { defaultSitter, inList, namesOf } from "../seats.js";
import { fileInput, setupWith } from "./files.js";
import { sampleOf } from "./sample.js";

const unstored = "Not stored, so it ends with this page. Forgetting another game may make room.";

function gameCard(name: string): HTMLElement {
  const game = new Game(name);
  const { summary, options } = game.describe();
  const { min = game.players, max = min } = options.find((each) => each.name === "players") ?? {};
  const names = Array.from({ length: game.players }, (_, seat) => defaultSitter(seat).name);
  return make(
    "a",
    { className: "game", href: `#new=${name}` },
    make("div", { className: "sample", ariaHidden: "true" }, sampleOf(game, names)),
    make("h2", {}, game.title, make("small", {}, `${min === max ? min : `${min}–${max}`} players`)),
    make("p", {}, `${sentence(summary)}.`),
  );
}

/** A bug in someone's own game is named on that game's card. */
function cardOrReason(name: string): HTMLElement {
  try {
    return gameCard(name);
  } catch (error) {
    return make("div", "game", make("h2", {}, name), make("p", "trouble", reasonOf(error)));
  }
}

function fileCard(): HTMLElement {
  const problem = make("p", { className: "trouble", role: "alert" });
  const words = make(
    "p",
    {},
    "Go on with a saved game, or play against a network that you trained.",
  );
  const title = make("h2", {}, "Open a file");
  return make("label", "game record", icon("open"), title, words, problem, fileInput(problem));
}

interface Item {
  href: string;
  title: string;
  details: string;
  noun: string;
  stored: boolean;
  forget(): unknown;
}

function gameItem([id, game]: [string, Kept]): Item {
  const [place, state] =
    "journal" in game ? ["play", game.over ? "finished" : "under way"] : ["room", "online"];
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const names = [...namesOf(game.sitters), ...(game.dealer ? [game.dealer] : [])];
  return {
    href: `#${place}=${id}`,
    title: game.title,
    details: `${inList(names)} · ${state} · ${when}`,
    noun: "game",
    stored: isStored(id),
    forget: () => forget(id),
  };
}

function networkItem(network: Network): Item {
  return {
    href: setupWith(network),
    title: network.name,
    details: `${network.game} · ${Math.ceil(network.file.length / 1024)} KiB`,
    noun: "network",
    stored: network.stored,
    forget: () => forgetNetwork(network),
  };
}

function shelf(heading: string, items: () => Item[]): HTMLElement {
  const line = ({ href, title, details, noun, stored, forget }: Item) => {
    const drop = () => {
      if (!confirm(`Forget this ${noun}: ${title}?`)) return;
      forget();
      section.replaceWith(shelf(heading, items));
    };
    const remove = button("tool", drop, icon("remove"));
    remove.ariaLabel = `Forget this ${noun}`;
    const link = make("a", { href }, make("b", {}, title), make("span", "quiet", details));
    if (!stored) link.append(make("span", "trouble", unstored));
    return make("li", {}, link, remove);
  };
  const list = make("ul", {}, ...items().map(line));
  const section: HTMLElement = make("section", "shelf", make("h2", "eyebrow", heading), list);
  return section;
}

export function lobby(): Screen {
  const element = make(
    "main",
    "lobby",
    make(
      "header",
      {},
      make("h1", {}, make("img", { src: "icon.svg", alt: "" }), "tablerules"),
      make("p", {}, "Pick a game and pull up a chair. Play the bots, or play your friends."),
    ),
    make("div", "games", ...Library.gameNames.map(cardOrReason), fileCard()),
    shelf("Your games", () => everythingKept().map(gameItem)),
    shelf("Your networks", () => networks().map(networkItem)),
  );
  return { element, title: "tablerules" };
}
