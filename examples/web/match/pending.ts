// A server takes nothing back. So a move that nobody else can see, and after which the same player
// must move again, waits here for the move that ends the run. Until then it may be withdrawn.

import { Rng, type Row, Sampler, Seat, type State, type View } from "tablerules";

function guessAt(view: View): State | undefined {
  try {
    return new Sampler(view).draw(new Rng(0));
  } catch {
    return undefined; // a sampler may give up, and the move is then sent at once
  }
}

/** The view after a move, if the move is one that can wait. */
function foreseen(view: View, action: number): View | undefined {
  if (!view.game.facts.hasSecrets || !view.preview(action).complete) return undefined;
  const { viewer } = view;
  const guess = guessAt(view);
  if (!guess) return undefined;
  const next = guess.apply(action, viewer);
  const isSecret = guess
    .events(action, Seat.Spectator, viewer)
    .some((event) => event.parameters.some(({ name }) => event.get(name) === null));
  return isSecret && `${next.waitingFor}` === `${viewer}` ? next.view(viewer) : undefined;
}

export class Pending {
  readonly actions: number[] = [];
  readonly events: Row[] = [];
  /** As it will be after them. */
  view: View;

  constructor(private readonly start: View) {
    this.view = start;
  }

  /** Whether the move could wait, and now does. */
  hold(action: number): boolean {
    const next = foreseen(this.view, action);
    if (!next) return false;
    this.events.push(...this.view.preview(action).events);
    this.view = next;
    this.actions.push(action);
    return true;
  }

  /** Throws if a later move needed that one. */
  without(index: number): Pending {
    const rest = new Pending(this.start);
    for (const [at, action] of this.actions.entries()) if (at !== index) rest.hold(action);
    return rest;
  }
}
