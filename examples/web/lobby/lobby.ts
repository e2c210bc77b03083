// The first page: the games to choose from, and those already begun.

import { Game, Record as GameRecord, Library } from "tablerules";
import { button, make, reasonOf, type Screen, sentence } from "../dom.js";
import { icon } from "../icons.js";
import { goToRecord } from "../match/records.js";
import { everythingKept, forget, isStored, type Kept } from "../match/shelf.js";
import { defaultSitter, inList, namesOf } from "../seats.js";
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

function recordCard(): HTMLElement {
  const problem = make("p", { className: "trouble", role: "alert" });
  const input = make("input", { type: "file", className: "unseen" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      if (file) goToRecord(GameRecord.parse(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      problem.textContent = `${file?.name}: ${reasonOf(error)}`;
    }
    input.value = "";
  };
  const words = make("p", {}, "Go on with a saved game, from this page or any other program.");
  const title = make("h2", {}, "Open a record");
  return make("label", "game record", icon("open"), title, words, problem, input);
}

function keptLine(id: string, game: Kept, forgotten: () => void): HTMLElement {
  const [place, state] =
    "journal" in game ? ["play", game.over ? "finished" : "under way"] : ["room", "online"];
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const details = make("span", "quiet", `${inList(namesOf(game.sitters))} · ${state} · ${when}`);
  const drop = () => {
    if (!confirm(`Forget this game of ${game.title}?`)) return;
    forget(id);
    forgotten();
  };
  const remove = button("tool", drop, icon("remove"));
  remove.ariaLabel = "Forget this game";
  const link = make("a", { href: `#${place}=${id}` }, make("b", {}, game.title), details);
  if (!isStored(id)) link.append(make("span", "trouble", unstored));
  return make("li", {}, link, remove);
}

function shelf(): HTMLElement {
  const refresh = () => section.replaceWith(shelf());
  const lines = everythingKept().map(([id, game]) => keptLine(id, game, refresh));
  const section = make("section", { className: "shelf", hidden: lines.length === 0 });
  section.append(make("h2", "eyebrow", "Your games"), make("ul", {}, ...lines));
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
    make("div", "games", ...Library.gameNames.map(cardOrReason), recordCard()),
    shelf(),
  );
  return { element, title: "tablerules" };
}
