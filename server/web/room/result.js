// How a match ended, and where to go from there.

/** @import { EndedEvent, Room } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { h } from "../dom.js";
import { accountOffer } from "../account-offer.js";
import { go } from "../navigation.js";
import { button, linkButton, points } from "../ui.js";

/** @param {Page} page @param {Room} room @param {EndedEvent} result */
export function resultPanel(
  { client: { player, guest } },
  room,
  { text, winners, awards, notes, careers, ratings },
) {
  const { event } = room.view.terms;
  const seated = player in room.view.seats;
  const won = winners.includes(player);
  const title = !seated || !winners.length ? "The match is over" : won ? "Victory" : "Defeat";
  const pay = Object.entries(awards?.[player] ?? {})
    .filter(([, amount]) => amount)
    .map(([currency, amount]) => points(amount, currency));
  const { before, after } = ratings?.[player] ?? {};
  const again = async () => go(`/room/${(await room.rematch()).id}`);
  return h(
    "section",
    { class: ["result stack", won && "won"], tabindex: -1 },
    h("img", { src: "/web/art/crest.svg", alt: "" }),
    h("h2", null, title),
    h("p", null, text),
    pay.length > 0 && h("p", { class: "pay" }, "You earn ", pay),
    notes?.[player] && h("small", null, notes[player]),
    before !== after && h("p", null, `Rating: from ${before} to ${after}`),
    careers?.[player] &&
      h(
        "p",
        null,
        careers[player].text,
        " ",
        h("a", { href: `#/career/${careers[player].character}` }, "Sheet"),
        " · ",
        h("a", { href: "#/boneyard" }, "Boneyard"),
      ),
    h(
      "div",
      { class: "row" },
      event
        ? linkButton("Back to the event", `/events/${event.id}`, "primary")
        : seated && button("Rematch", again, { class: "primary" }),
      linkButton("Replay", `/replay/${room.id}`),
      linkButton("Done", "/"),
    ),
    guest && pay.length > 0 && accountOffer(),
  );
}
