// How long each move of a bot, or of someone elsewhere, is left on show.

const paces = [
  { name: "Calm", milliseconds: 800 },
  { name: "Brisk", milliseconds: 300 },
  { name: "Instant", milliseconds: 0 },
] as const;

const key = "tablerules:pace";
let chosen = paces[0] as (typeof paces)[number];
try {
  chosen = paces.find(({ name }) => name === localStorage.getItem(key)) ?? chosen;
} catch {
  // Without storage, the choice lasts until a reload.
}

export function pace() {
  return chosen;
}

export function nextPace(): void {
  chosen = paces[paces.indexOf(chosen) + 1] ?? paces[0];
  try {
    localStorage.setItem(key, chosen.name);
  } catch {
    // As above.
  }
}

// However many moves come between a person's turns, their pauses add up to the first of these, and
// the bots' thinking is over by the second.
const longestShow = 6000;
const longestThought = 9000;
const briefestShow = 120;

/** Shares out the time for which a person can be kept waiting. Each move has a part of what is left. */
export class Patience {
  private since: number | undefined;
  private shownAt = 0;

  /** Nobody is being kept waiting by a bot. */
  renew(): void {
    this.since = undefined;
  }

  /** The milliseconds that a bot may think. */
  allowance(): number {
    return this.left(longestThought) / 4;
  }

  async pause(): Promise<void> {
    const milliseconds = Math.min(chosen.milliseconds, this.left(longestShow) / 7);
    if (milliseconds < 1 || document.hidden) return;
    await new Promise((resume) => setTimeout(resume, milliseconds));
  }

  /** Whether to draw a position that another follows. Drawing takes time too. */
  isWorthShowing(): boolean {
    if (performance.now() < this.shownAt + briefestShow) return false;
    this.shownAt = performance.now();
    return true;
  }

  private left(milliseconds: number): number {
    this.since ??= performance.now();
    return Math.max(0, this.since + milliseconds - performance.now());
  }
}
