// A room before its match: what it is for, the seats on each side, and the invitation.

/** @import { Room, Seat } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { sizeOf } from "../activity.js";
import { nameIn } from "../catalog.js";
import { h, titled } from "../dom.js";
import { limitsText } from "../room-settings.js";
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

/** @param {Page} page @param {Room} room @param {string[]} teams Two, or none where sides need no arranging. @param {string} [oneSide] The team, if all are on one. */
function seatLists(page, room, teams, oneSide) {
  const { host, terms } = room.view;
  return (teams.length ? teams : [undefined]).map((team) => {
    const taken = seatedOn(room, team);
    const bots = taken.filter(([, { bot }]) => bot).length + 1;
    const addBot = () =>
      page.client.request("room.bots", { room: room.id, team: team ?? oneSide ?? "", bots });
    const empty = terms.seats / (teams.length || 1) - taken.length;
    const free = Array.from({ length: oneSide ? Math.min(1, empty) : empty }, () =>
      h(
        "li",
        { class: "muted" },
        h("span", null, oneSide && empty > 1 ? `${empty} empty seats` : "An empty seat"),
        (team || oneSide) &&
          host === page.client.player &&
          button("Add a bot", addBot, {
            class: "small",
            "aria-label": team && `Add a bot to ${titled(team)}`,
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
  const { seats, host, terms, ruleset, game_master: master } = room.view;
  const mode = catalog.modes.find(({ id }) => id === room.view.mode) ?? catalog.modes[0];
  const count = Object.keys(seats).length;
  const start = count < terms.seats ? "Start, with bots in the empty seats" : "Start";
  const facts = [
    !master && sizeOf(mode, terms.seats),
    `${nameIn(catalog.rulesets, ruleset)} rules`,
    master?.clock === false ? "No clock" : `${terms.turn_seconds} s a turn`,
    terms.bot_level && `Bots play as ${terms.bot_level}s`,
    titled(limitsText(terms)),
    master && `Game Master: ${master.name}`,
    (master || terms.home_made) && "Nothing is paid, and no character is harmed",
  ].filter(Boolean);
  const oneSide = mode.teams.length === 1 ? mode.teams[0] : undefined;
  const sizes = catalog.seasons.find(({ id }) => id === terms.choices.season)?.seats ?? mode.seats;
  const asTheyAre = oneSide && count < terms.seats && sizes.includes(count);
  const startNow = () => client.request("room.start", { room: room.id, without_bots: true });
  const about = terms.season ?? terms.encounter;
  return h(
    "div",
    { class: "columns" },
    panel(
      terms.event?.title ?? `Seats: ${count} of ${terms.seats}`,
      seatLists(page, room, mode.teams.length === 2 && terms.seats > 2 ? mode.teams : [], oneSide),
      host === client.player
        ? [
            asTheyAre &&
              button(`Start with a party of ${count}`, startNow, {
                class: "primary",
                "data-key": "start now",
              }),
            button(start, () => room.start(), {
              class: !asTheyAre && (count || !master) && "primary",
              "data-key": "start",
            }),
          ]
        : h(
            "p",
            { class: "muted" },
            host
              ? `${(master ?? seats[host]).name}, the ${master ? "Game Master" : "host"}, can start the match.`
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
        about?.title ?? mode.name,
        h("p", null, about?.text || mode.text),
        h("small", null, facts.join(" · ")),
      ),
    ),
  );
}
