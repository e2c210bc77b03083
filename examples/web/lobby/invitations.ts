// The links of a room that this browser made. Whoever has a seat's link plays that seat.

import { Seat } from "tablerules";
import { button, make, type Screen } from "../dom.js";
import { icon } from "../icons.js";
import { isStored, kept } from "../match/shelf.js";
import { nameAt, peopleIn, seatMark } from "../seats.js";

const unstored =
  "This browser will not store these links, and the server cannot give them again. Copy them now.";

function invitation(seat: number | null, name: string, fragment: string): HTMLElement {
  const { href } = new URL(fragment, location.href);
  const link = make("input", { value: href, readOnly: true, ariaLabel: `Link for ${name}` });
  // A page has a clipboard only over HTTPS or on loopback. Elsewhere the link is left selected.
  const copyLink = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(href);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected";
    }
  };
  const copy = button("", copyLink, "Copy");
  const go = make("a", { href, className: "button" }, seat === null ? "Watch" : "Sit here");
  return make("li", {}, make("b", {}, seatMark(seat), name), link, copy, go);
}

export function invitations(id: string): Screen {
  const room = kept(id);
  if (!room || !("keys" in room)) throw new Error("this browser did not make that room");
  const link = (key: string) => `#key=${key}${room.byHeart ? "&by-heart" : ""}`;
  const seats = peopleIn(room).map((seat) => {
    const key = seat === Seat.Chance ? room.chance : room.keys[seat];
    return key && invitation(seat, nameAt(room, seat) ?? "", link(key));
  });
  const advice = [
    "Send each friend one link. Whoever has a seat's link can see its cards.",
    room.dealer && ` ${room.dealer} sees any secrets, and so must have no other seat.`,
  ];
  const element = make(
    "main",
    "invitations",
    make(
      "header",
      {},
      make("a", { href: "#", className: "back" }, icon("back"), "All games"),
      make("h1", {}, room.title),
      make("p", {}, ...advice),
      !isStored(id) && make("p", { className: "trouble", role: "alert" }, unstored),
    ),
    make("ul", {}, ...seats, invitation(null, "Spectators", link(room.spectator))),
  );
  return { element, title: room.title };
}
