// A room before its match: the seats, the invitation, and the draft.

/** @import { CardEntry, Prompt, Room } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { portrait } from "../art/portrait.js";
import { h, titled } from "../dom.js";
import { badge, button, panel, shareLink } from "../ui.js";

/** @param {Page} page @param {Room} room */
export function seats({ client }, room) {
  const { seats, host, terms } = room.view;
  const hosting = host === client.player;
  const taken = Object.entries(seats).map(([player, seat]) =>
    h(
      "li",
      null,
      h("b", null, seat.name, player === client.player && " (you)"),
      h(
        "span",
        { class: "row" },
        player === host && badge("Host", "gold"),
        seat.bot && badge("Bot"),
        seat.awaited && badge("Not here yet", "bad"),
        h("span", { class: "badge team", "data-team": seat.team }, titled(seat.team)),
        hosting &&
          player !== host &&
          !seat.bot &&
          button("Remove", () => room.kick(player), {
            class: "quiet small",
            "aria-label": `Remove ${seat.name}`,
          }),
      ),
    ),
  );
  const free = Array.from({ length: terms.seats - taken.length }, () =>
    h("li", { class: "muted" }, "An empty seat"),
  );
  return h(
    "div",
    { class: "columns" },
    panel(
      terms.event?.title ?? `Seats: ${taken.length} of ${terms.seats}`,
      h("ul", { class: "list" }, taken, free),
      hosting
        ? button(
            free.length ? "Start, with bots in the empty seats" : "Start",
            () => room.start(),
            { class: "primary", "data-key": "start" },
          )
        : h("p", { class: "muted" }, "Waiting for the match to start."),
    ),
    room.code &&
      !terms.event &&
      panel(
        "Invite your friends",
        h("p", { class: "muted" }, "Send them the link, or tell them the code."),
        h("p", { class: "code" }, room.code),
        shareLink("Invitation link", `/join/${room.code}`),
      ),
  );
}

/** @param {Partial<CardEntry> & {id: string}} about @param {() => unknown} choose */
export function card({ id, name, text, race, class: calling }, choose) {
  const face = [
    portrait(id),
    h("b", null, name),
    race && h("span", { class: "eyebrow" }, `${race} ${calling}`),
    h("small", null, text),
  ];
  return button(face, choose, { class: "card", "data-key": id });
}

/** @param {Page} page @param {Room} room @param {Prompt} prompt */
export function draft({ catalog }, room, prompt) {
  const known = catalog.rulesets.find((each) => each.id === room.view.ruleset)?.cards ?? [];
  const cards = prompt.options.map((option) => {
    const about = {
      ...known.find(({ id }) => id === option.key),
      id: option.key,
      name: option.label,
      text: option.text,
    };
    return card(about, () => room.act(prompt, option));
  });
  return h("div", { class: "cards" }, cards);
}

/** @param {Prompt} prompt */
export const isDraft = (prompt) => prompt.options.some(({ kind }) => kind === "card");
