// The address's fragment names the screen, so that a reload or a link comes back to it.

import { init } from "tablerules";
import { notice, reasonOf, type Screen } from "./dom.js";
import { engine } from "./engine.js";
import { invitations } from "./lobby/invitations.js";
import { lobby } from "./lobby/lobby.js";
import { setup } from "./lobby/setup.js";
import { LocalMatch } from "./match/local.js";
import { loadNetworks } from "./match/networks.js";
import { RemoteMatch } from "./match/remote.js";
import { ReviewScreen } from "./review/screen.js";
import { TableScreen } from "./table/screen.js";

function failure(error: unknown): Screen {
  return { title: "tablerules", element: notice(reasonOf(error)) };
}

function screenAt(fragment: string, online: boolean): Screen {
  const details = new URLSearchParams(fragment);
  const [[place, name] = []] = details;
  if (!name) return lobby();
  if (place === "new") return setup(name, online, details.get("network"));
  if (place === "room") return invitations(name);
  if (place === "play") return new TableScreen(new LocalMatch(name));
  if (place === "review") return new ReviewScreen(name, details.get("seat"));
  if (place !== "key") return lobby();
  if (!online) throw new Error("this link needs the server that made it");
  return new TableScreen(new RemoteMatch(name, details.has("by-heart")));
}

async function hasServer(): Promise<boolean> {
  const response = await fetch("server.json", { cache: "no-store" });
  return response.ok && (await response.json()).online === true;
}

let current: Screen | undefined;

function show(open: () => Screen): void {
  current?.close?.();
  try {
    current = open();
  } catch (error) {
    current = failure(error);
  }
  document.title = current.title;
  document.body.replaceChildren(current.element);
  scrollTo(0, 0);
}

Promise.all([hasServer(), engine.then(init), loadNetworks()]).then(
  ([online]) => {
    const route = () => show(() => screenAt(location.hash.slice(1), online));
    addEventListener("hashchange", route);
    route();
  },
  (error) => show(() => failure(error)),
);
