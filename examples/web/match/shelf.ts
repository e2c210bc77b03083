// The games that this browser keeps: its own, as journals, and the links of rooms that it made.

import type { Company } from "../seats.js";

export interface Links {
  keys: (string | null)[];
  spectator: string;
  chance?: string | null;
}

export type Kept = Company & { title: string; time: number } & (
    | { journal: string; over: boolean }
    | (Links & { byHeart?: boolean })
  );

const prefix = "tablerules:game:";

// What the browser would not store. It lasts as long as the page, which so asks before it is left.
const unstored = new Map<string, Kept>();
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

export function keep(id: string, game: Kept): void {
  try {
    localStorage.setItem(prefix + id, JSON.stringify(game));
    unstored.delete(id);
  } catch {
    unstored.set(id, game);
  }
}

/** Whether it will outlast a reload. */
export function isStored(id: string): boolean {
  return !unstored.has(id);
}

export function kept(id: string): Kept | null {
  try {
    return unstored.get(id) ?? JSON.parse(localStorage.getItem(prefix + id) ?? "null");
  } catch {
    return null;
  }
}

export function forget(id: string): void {
  unstored.delete(id);
  if (kept(id)) localStorage.removeItem(prefix + id);
  for (const [other, game] of unstored) keep(other, game); // there may be room now
}

function storedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** The latest first. */
export function everythingKept(): [id: string, game: Kept][] {
  return [...new Set([...unstored.keys(), ...storedIds()])]
    .map((id) => [id, kept(id)])
    .filter((entry): entry is [string, Kept] => entry[1] !== null)
    .sort(([, a], [, b]) => b.time - a.time);
}

/** Calls back when another tab changes the game, or may have while this page was put away. */
export function watch(id: string, changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", ({ key }) => key === prefix + id && changed(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && changed(), { signal });
}
