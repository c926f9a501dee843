// A room before its match: what it is for, the seats on each side, and the invitation.

/** @import { Room, Seat } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { sizeOf } from "../activity.js";
import { nameIn } from "../catalog.js";
import { h, titled } from "../dom.js";
import { badge, button, dialog, panel, shareLink } from "../ui.js";

/** @param {Room} room @param {string} [team] */
const seatedOn = (room, team) =>
  Object.entries(room.view.seats).filter(([, seat]) => !team || seat.team === team);

/** On a side that is full of people, the host chooses who makes way. @param {Room} room @param {string} player @param {string} team */
function move(room, player, team) {
  const there = seatedOn(room, team);
  if (there.length < room.view.terms.seats / 2 || there.some(([, { bot }]) => bot))
    return room.changeTeam(team, { player });
  const swaps = there.map(([swap, { name }]) =>
    button(name, () => room.changeTeam(team, { player, swap }).then(() => box.close())),
  );
  const box = dialog(`Who changes places with ${room.view.seats[player].name}?`, swaps);
}

/** @param {Page} page @param {Room} room @param {[string, Seat]} seated @param {string} [otherSide] */
function seatLine({ client }, room, [player, seat], otherSide) {
  const { host, terms } = room.view;
  const [hosting, mine] = [host === client.player, player === client.player];
  const people = seatedOn(room, otherSide).filter(([, { bot }]) => !bot);
  const movable =
    otherSide && !terms.event && (hosting || (mine && people.length < terms.seats / 2));
  /** @param {string} verb @param {() => unknown} action */
  const tool = (verb, action) =>
    button(verb, action, {
      class: "small",
      "aria-label": `${verb}: ${seat.name}`,
      "data-key": `${verb} ${player}`,
    });
  return h(
    "li",
    null,
    h("b", null, seat.name, mine && " (you)"),
    h(
      "span",
      { class: "row end" },
      player === host && badge("Host", "gold"),
      seat.bot && badge("Bot"),
      seat.awaited && badge("Not here yet", "bad"),
      seat.away && badge("Away", "bad"),
      movable && tool(`To ${titled(otherSide)}`, () => move(room, player, otherSide)),
      hosting && !mine && tool("Remove", () => room.kick(player)),
    ),
  );
}

/** @param {Page} page @param {Room} room @param {string[]} teams Two, or none where sides need no arranging. */
function seatLists(page, room, teams) {
  const { host, terms } = room.view;
  return (teams.length ? teams : [undefined]).map((team) => {
    const taken = seatedOn(room, team);
    const bots = taken.filter(([, { bot }]) => bot).length + 1;
    const addBot = () =>
      page.client.request("room.bots", { room: room.id, team: team ?? "", bots });
    const free = Array.from({ length: terms.seats / (teams.length || 1) - taken.length }, () =>
      h(
        "li",
        { class: "muted" },
        h("span", null, "An empty seat"),
        team &&
          host === page.client.player &&
          button("Add a bot", addBot, {
            class: "small",
            "aria-label": `Add a bot to ${titled(team)}`,
          }),
      ),
    );
    const otherSide = teams.find((each) => each !== team);
    return h(
      "div",
      { class: "seats", "data-team": team },
      team && h("h3", null, titled(team)),
      h(
        "ul",
        { class: "list" },
        taken.map((each) => seatLine(page, room, each, otherSide)),
        free,
      ),
    );
  });
}

/** @param {Page} page @param {Room} room */
export function waitingRoom(page, room) {
  const { client, catalog } = page;
  const { seats, host, terms, ruleset } = room.view;
  const mode = catalog.modes.find(({ id }) => id === room.view.mode) ?? catalog.modes[0];
  const count = Object.keys(seats).length;
  const start = count < terms.seats ? "Start, with bots in the empty seats" : "Start";
  const facts = [
    sizeOf(mode, terms.seats),
    `${nameIn(catalog.rulesets, ruleset)} rules`,
    `${terms.turn_seconds} s a turn`,
  ];
  return h(
    "div",
    { class: "columns" },
    panel(
      terms.event?.title ?? `Seats: ${count} of ${terms.seats}`,
      seatLists(page, room, mode.teams.length === 2 && terms.seats > 2 ? mode.teams : []),
      host === client.player
        ? button(start, () => room.start(), { class: "primary", "data-key": "start" })
        : h(
            "p",
            { class: "muted" },
            host
              ? `${seats[host].name}, the host, can start the match.`
              : "It starts when all have come. A side with nobody here when the time above runs out loses.",
          ),
    ),
    h(
      "div",
      { class: "stack" },
      room.code &&
        !terms.event &&
        panel(
          "Invite your friends",
          h("p", { class: "muted" }, "Send them the link, or tell them the code."),
          h("p", { class: "code" }, room.code),
          shareLink("Invitation link", `/join/${room.code}`),
        ),
      panel(
        terms.season?.title ?? mode.name,
        h("p", null, terms.season?.text ?? mode.text),
        h("small", null, facts.join(" · ")),
      ),
    ),
  );
}
