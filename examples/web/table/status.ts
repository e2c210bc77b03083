// Whose turn it is and what is asked of them; at the end, who has won.

import { button, type Child, make, sentence } from "../dom.js";
import type { Frame } from "../match/match.js";
import { inList, namesOf, seatMark } from "../seats.js";

/** Why the viewer cannot move, or nothing if it can. */
export function obstacleIn({ view, sitters, open, handTo }: Frame): string | undefined {
  const names = namesOf(sitters);
  if (view.isOver) return "the game is over";
  if (handTo !== undefined) return `pass the screen to ${names[handTo]}`;
  if (!open) return "your move is on its way";
  if (view.waitingFor.includes(view.viewer)) return undefined;
  return `waiting for ${inList(view.waitingFor.map((seat) => names[seat] ?? ""))}`;
}

function resultOf({ view, sitters, practice }: Frame, rematch?: () => void): Child[] {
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
  return [
    make("p", "eyebrow", practice ? "Practice game over" : "Game over"),
    make("h2", {}, winners.length > 0 ? `${inList(winners)} ${verb}` : "Nobody wins"),
    make("ol", "ranking", ...ranking.map(line)),
    rematch
      ? button("primary", rematch, "Play again")
      : make("a", { className: "button primary", href: `#new=${view.game.name}` }, "New game"),
  ];
}

export function statusOf(frame: Frame, rematch?: () => void): Child[] {
  const { view, sitters, practice } = frame;
  if (view.isOver) return resultOf(frame, rematch);
  const obstacle = obstacleIn(frame);
  const name = sitters[view.viewer]?.name;
  const who = name === undefined ? "Watching" : obstacle ? name : `${name}, your move`;
  return [
    make(
      "p",
      "eyebrow",
      name !== undefined && seatMark(view.viewer),
      who,
      practice && " · practice",
    ),
    make("h2", {}, sentence(obstacle ?? view.prompt.label(namesOf(sitters)))),
  ];
}

export function rosterOf({ view, sitters, away = [] }: Frame): HTMLElement[] {
  return sitters.map(({ name, bot }, seat) => {
    const note = bot
      ? `${bot} bot`
      : away.includes(seat)
        ? "away"
        : seat === view.viewer
          ? "you"
          : "person";
    const className = view.waitingFor.includes(seat) ? "awaited" : "";
    return make(
      "li",
      className,
      make("b", {}, seatMark(seat), name),
      make("small", note === "away" ? note : "", note),
    );
  });
}
