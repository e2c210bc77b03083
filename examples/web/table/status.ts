// Whose turn it is and what is asked of them; at the end, who has won.

import { Seat } from "tablerules";
import { button, type Child, make, sentence } from "../dom.js";
import type { Frame, Match } from "../match/match.js";
import { isNetwork } from "../match/networks.js";
import { awaitedIn, inList, nameAt, namesOf, seatMark } from "../seats.js";

/** Why the viewer cannot move, or nothing if it can. */
export function obstacleIn(frame: Frame): string | undefined {
  const { view, seat, open, handTo } = frame;
  if (view.isOver) return "the game is over";
  if (handTo !== undefined) return `pass the screen to ${nameAt(frame, handTo)}`;
  if (!open) return "your move is on its way";
  if (awaitedIn(view).includes(seat)) return undefined;
  return `waiting for ${inList(awaitedIn(view).map((each) => nameAt(frame, each) ?? ""))}`;
}

function resultOf({ view, sitters, practice }: Frame, match: Match): Child[] {
  const winners = view.winners.map((seat) => sitters[seat]?.name ?? "");
  const verb = winners.length === 1 ? "wins" : "win";
  const scores = view.scores();
  const ranking = [...sitters.entries()].sort(([a], [b]) => (scores[b] ?? 0) - (scores[a] ?? 0));
  const line = ([seat, { name }]: (typeof ranking)[number]) =>
    make(
      "li",
      view.winners.includes(seat) ? "winner" : "",
      seatMark(seat),
      make("span", {}, name),
      make("b", {}, `${scores[seat] ?? "?"}`),
    );
  const again = match.rematch
    ? button("", () => match.rematch?.(), "Play again")
    : make("a", { className: "button", href: `#new=${view.game.name}` }, "New game");
  const review = button("primary", () => match.review(), "Review");
  return [
    make("p", "eyebrow", practice ? "Practice game over" : "Game over"),
    make("h2", {}, winners.length > 0 ? `${inList(winners)} ${verb}` : "Nobody wins"),
    make("ol", "ranking", ...ranking.map(line)),
    make("div", "onward", review, again),
  ];
}

export function statusOf(frame: Frame, match: Match): Child[] {
  const { view, seat, sitters, practice } = frame;
  if (view.isOver) return resultOf(frame, match);
  const obstacle = obstacleIn(frame);
  const name = nameAt(frame, seat);
  const who = name === undefined ? "Watching" : obstacle ? name : `${name}, your move`;
  return [
    make("p", "eyebrow", name !== undefined && seatMark(seat), who, practice && " · practice"),
    make("h2", {}, sentence(obstacle ?? view.prompt.label(namesOf(sitters)))),
  ];
}

function noteOn(seat: number, { sitters, away = [], seat: own }: Frame): string {
  const bot = sitters[seat]?.bot;
  if (bot) return isNetwork(bot) ? bot : `${bot.replace(":", " ")} bot`;
  return away.includes(seat) ? "away" : seat === own ? "you" : "person";
}

export function rosterOf(frame: Frame): HTMLElement[] {
  const seats = [...frame.sitters.keys(), ...(frame.dealer ? [Seat.Chance] : [])];
  return seats.map((seat) => {
    const note = noteOn(seat, frame);
    return make(
      "li",
      awaitedIn(frame.view).includes(seat) ? "awaited" : "",
      make("b", {}, seatMark(seat), nameAt(frame, seat)),
      make("small", note === "away" ? note : "", note),
    );
  });
}
