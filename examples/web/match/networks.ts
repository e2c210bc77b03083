// The trained networks that this browser has opened. They are too large for the shelf's storage.

import { describeNetwork, type NetworkInfo } from "tablerules";

export interface Network extends NetworkInfo {
  /** Its file's name and the start of its hash, so that a saved game never takes another for it. */
  name: string;
  file: Uint8Array;
  stored: boolean;
}

const known = new Map<string, Network>();

function inStore<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("tablerules");
    opening.onupgradeneeded = () => opening.result.createObjectStore("networks");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("networks", mode);
      const request = use(transaction.objectStore("networks"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export async function loadNetworks(): Promise<void> {
  const stored = await inStore<Network[]>("readonly", (store) => store.getAll()).catch(() => []);
  for (const network of stored) known.set(network.name, network);
}

export function networks(): Network[] {
  return [...known.values()];
}

/** Throws the library's reason if the file is no network. */
export async function keepNetwork(fileName: string, file: Uint8Array): Promise<Network> {
  const info = describeNetwork(file);
  const words = fileName.toLowerCase().replace(/\.\w+$/, "");
  const stem = words.replace(/[^a-z0-9_-]+/g, "-").replace(/^[^a-z]+/, "") || "network";
  const name = `${stem.slice(0, 24)}.${info.hash.slice(0, 6)}`;
  const network = { ...info, name, file, stored: true };
  await inStore("readwrite", (store) => store.put(network, name)).catch(() => {
    network.stored = false;
  });
  known.set(name, network);
  return network;
}

export async function forgetNetwork({ name, stored }: Network): Promise<void> {
  known.delete(name);
  if (stored) await inStore("readwrite", (store) => store.delete(name));
}

export function isNetwork(bot: string): boolean {
  return bot.includes(".");
}

/** The network that a bot needs, if it needs one. */
export function networkFor(bot: string): Network | undefined {
  if (!isNetwork(bot)) return undefined;
  const [name = ""] = bot.split(":");
  const network = known.get(name);
  if (network) return network;
  throw new Error(`this browser lacks the network ${name}. Open its file on the first page.`);
}
