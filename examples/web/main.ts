// The address's fragment names the screen, so that a reload or a link comes back to it.

import { init } from "tablerules";
import { notice, reasonOf, type Screen } from "./dom.js";
import { invitations } from "./lobby/invitations.js";
import { lobby } from "./lobby/lobby.js";
import { setup } from "./lobby/setup.js";
import { LocalMatch } from "./match/local.js";
import { RemoteMatch } from "./match/remote.js";
import { TableScreen } from "./table/screen.js";

function failure(error: unknown): Screen {
  return { title: "tablerules", element: notice(reasonOf(error)) };
}

function screenAt(fragment: string, online: boolean): Screen {
  const [[place, name] = []] = new URLSearchParams(fragment);
  if (!name) return lobby();
  if (place === "new") return setup(name, online);
  if (place === "room") return invitations(name);
  if (place === "play") return new TableScreen(new LocalMatch(name));
  if (place === "key" && online) return new TableScreen(new RemoteMatch(name));
  if (place === "key") throw new Error("this link needs the server that made it");
  return lobby();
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

Promise.all([hasServer(), init()]).then(
  ([online]) => {
    const route = () => show(() => screenAt(location.hash.slice(1), online));
    addEventListener("hashchange", route);
    route();
  },
  (error) => show(() => failure(error)),
);
