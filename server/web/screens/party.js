// The queue and the party. `?queue=MODE&seats=N&ruleset=R&choice:NAME=VALUE` queues at once, and
// `#/party/CODE` is an invitation.

/** @import { Party, Ticket } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { ticketText } from "../activity.js";
import { ownRuleset } from "../career/in-hand.js";
import { freshCatalog } from "../catalog.js";
import { placeChat, setParty } from "../chat.js";
import { fill, h } from "../dom.js";
import { codeForm } from "../invitations.js";
import { choicesIn, showTerms, suits } from "../room-settings.js";
import { badge, button, complain, empty, field, form, heading } from "../ui.js";
import { panel, select, shareLink, unlessOffline, waiting } from "../ui.js";
import join from "./join.js";

const REFRESH_MS = 5000;

/** @param {Page} page @param {Record<string, string>} values */
function joinQueue({ client }, { queue, seats, ruleset, season, bots, ...rest }) {
  return client.request("queue.join", {
    mode: queue,
    seats: Number(seats) || undefined,
    ruleset,
    season,
    bots: bots === "on",
    choices: choicesIn(rest),
  });
}

/** @param {Page} page @param {number} party @param {string} [ruleset] */
function queueForm(page, party, ruleset) {
  const { catalog } = page;
  const modes = catalog.modes.filter(
    (mode) => Math.max(...mode.seats) > 1 && suits(catalog, mode, party),
  );
  const trial = select(
    "queue",
    modes.map(({ id, name }) => [id, name]),
  );
  const terms = h("div", { class: "stack" });
  const draw = () =>
    showTerms(terms, catalog, modes[trial.selectedIndex], { party, queue: true, ruleset });
  trial.addEventListener("change", draw);
  draw();
  return form(
    "Find a match",
    (values) => joinQueue(page, values),
    field("Trial", trial),
    terms,
    field(
      "Bots may fill empty seats",
      h("input", { type: "checkbox", name: "bots", checked: true }),
    ),
  );
}

/** @param {Page} page @param {Ticket} ticket @param {boolean} leading */
function searching({ client, catalog }, ticket, leading) {
  const { mode, seats, ruleset, choices } = ticket;
  const allowBots = () =>
    client.request("queue.join", { mode, seats, ruleset, choices, bots: true });
  return empty(
    waiting("Looking for a match…"),
    h("b", null, ticketText(catalog, ticket)),
    h(
      "small",
      null,
      ticket.bots ? "Bots fill in within 15 seconds." : "The search widens as you wait.",
    ),
    h(
      "div",
      { class: "row" },
      leading && !ticket.bots && button("Let bots fill in", allowBots),
      button("Leave the queue", () => client.request("queue.leave")),
    ),
  );
}

/** @param {Page} page @param {Party} party */
function roster({ client }, party) {
  const members = party.members.map(({ player, name, online }) =>
    h(
      "li",
      null,
      h("a", { href: `#/profile/${player}` }, name),
      h(
        "div",
        { class: "row" },
        !online && badge("Offline", "bad"),
        player === party.leader
          ? badge("Leader", "gold")
          : client.player === party.leader &&
              button("Remove", () => client.request("party.kick", { player }), { class: "small" }),
      ),
    ),
  );
  return [
    h("ul", { class: "list" }, members),
    shareLink(`Invite by link, or with the code ${party.code}`, `/party/${party.code}`),
    button("Leave the party", () => client.request("party.leave")),
  ];
}

/** @param {Page} page @param {() => Promise<void>} refresh */
const alone = ({ client }, refresh) => [
  h("p", null, "A party queues together and plays on one team."),
  button("Start a party", () => client.request("party.create").then(refresh)),
  codeForm("Join the party", "Party code"),
];

/** @param {Page} page */
export default async function partyScreen(page) {
  const { client, parts, query, signal } = page;
  if (parts[0]) return join(page);
  const [catalog, ruleset] = await Promise.all([freshCatalog(), ownRuleset(client)]);
  const [queue, company] = [h("div"), h("div", { class: "stack" })];
  const talk = panel("Party chat");
  talk.classList.add("chat-place");
  placeChat(talk, signal);
  /** What each part was drawn from, so that a refresh spares a form that is being filled in. */
  const drawn = { queue: "", party: "" };

  const refresh = async () => {
    const [{ party }, { ticket }] = await Promise.all([
      client.request("party.get"),
      client.request("queue.get"),
    ]);
    if (signal.aborted) return;
    setParty(party?.id);
    const leading = !party || party.leader === client.player;
    const size = party?.members.length ?? 1;
    const now = { queue: `${ticket?.id} ${leading} ${size}`, party: JSON.stringify(party) };
    if (now.queue !== drawn.queue) {
      if (ticket) fill(queue, searching(page, ticket, leading));
      else
        fill(
          queue,
          leading
            ? queueForm({ ...page, catalog }, size, ruleset)
            : empty("Your leader chooses the Trial."),
        );
    }
    if (now.party !== drawn.party)
      fill(company, party ? roster(page, party) : alone(page, refresh));
    talk.hidden = !party;
    Object.assign(drawn, now);
  };
  const follow = () => client.state === "connected" && refresh().catch(unlessOffline);
  client.onPush("queue", follow, signal);
  client.onPush("party", follow, signal);
  client.onState(follow, signal);
  const timer = setInterval(follow, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  // Reloading, or coming back from the match, must not do it again.
  history.replaceState(null, "", "#/party");
  if (query.has("queue")) await joinQueue(page, Object.fromEntries(query)).catch(complain);
  await refresh();
  return [
    heading("Party and queue", "Meet players of your strength, alone or with friends."),
    h("div", { class: "columns" }, panel("Queue", queue), panel("Your party", company), talk),
  ];
}
