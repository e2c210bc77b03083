// Opening a file: a record goes to the table, and a network to the set-up of its game.

import { Record as GameRecord } from "tablerules";
import { make, reasonOf } from "../dom.js";
import { keepNetwork, type Network } from "../match/networks.js";
import { goToRecord } from "../match/records.js";

export function setupWith({ game, name }: Network): string {
  return `#new=${game}&network=${name}`;
}

async function open(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A safetensors file begins with a length of eight bytes. No encoding of a text has so many zeros.
  const isNetwork = `${bytes.subarray(4, 8)}` === "0,0,0,0" || file.name.endsWith(".safetensors");
  if (isNetwork) location.hash = setupWith(await keepNetwork(file.name, bytes));
  else goToRecord(GameRecord.parse(bytes));
}

/** To go inside a label. It says in `problem` why a file does not open. */
export function fileInput(problem: HTMLElement): HTMLElement {
  const input = make("input", { type: "file", className: "unseen" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      if (file) await open(file);
    } catch (error) {
      problem.textContent = `${file?.name}: ${reasonOf(error)}`;
    }
    input.value = "";
  };
  return input;
}
