// The messages of examples/server.

import type { Sitter } from "../seats.js";
import type { Links } from "./shelf.js";

export interface Update {
  since: number;
  events: object[][];
  view: string;
  ticket: number | null;
  present: number[];
  stand_ins: number[];
  /** For chance's seat: what may come up, in the notation, with its weight. */
  offered?: [action: string, weight: number][];
  /** The journal, once the game is over. */
  record: string | null;
}

export type Request = { type: "move"; action: string } | { type: "draw"; all: boolean };

export interface Create {
  type: "create";
  game: string;
  options: string;
  seats: { name: string; bot?: string }[];
  chance: { name: string } | undefined;
  timeout: number | null;
}

export type Refused = { type: "refused"; code: string; message: string };

export type Incoming =
  | ({ type: "created" } & Links)
  | ({ type: "table"; viewer: number; seats: Sitter[]; chance: { name: string } | null } & Update)
  | ({ type: "update" } & Update)
  | Refused;

/** Connects to the server that served the page, and sends it a first message. */
export function connect(
  first: Create | { type: "join"; key: string },
  receive: (message: Incoming) => void,
  closed: () => void,
): WebSocket {
  const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => socket.send(JSON.stringify(first));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = closed;
  return socket;
}

export function createRoom(request: Create): Promise<Links> {
  return new Promise((resolve, reject) => {
    const answered = (message: Incoming) => {
      if (message.type === "created") {
        resolve({
          keys: message.keys,
          spectator: message.spectator,
          chance: message.chance ?? null,
        });
      }
      if (message.type === "refused") reject(new Error(message.message));
      socket.close();
    };
    const socket = connect(request, answered, () => reject(new Error("the server did not answer")));
  });
}
