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

export async function pause(): Promise<void> {
  if (chosen.milliseconds === 0 || document.hidden) return;
  await new Promise((resume) => setTimeout(resume, chosen.milliseconds));
}
