// The queue and the party. `?queue=MODE&seats=N&ruleset=R&choice:NAME=VALUE` queues at once, and
// `#/party/CODE` joins a party.

/** @import { ModeEntry, Party, PartyPush, QueuePush, Ticket } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { TrialmasterError } from "/sdk/index.js";
import { partyChat } from "../chat.js";
import { fill, h, titled } from "../dom.js";
import { go } from "../navigation.js";
import { choicesIn } from "../room-settings.js";
import { badge, button, complain, empty, field, form, heading } from "../ui.js";
import { notice, panel, select, shareLink, waiting } from "../ui.js";

const REFRESH_MS = 5000;

/** @template {{id: string}} T @param {T[]} entries @param {string} id */
const find = (entries, id) => entries.find((each) => each.id === id) ?? entries[0];

/** @param {{id: string, name: string}[]} entries @returns {[string, string][]} */
const named = (entries) => entries.map(({ id, name }) => [id, name]);

/** @param {ModeEntry} mode @param {number} seats */
const sizeOf = (mode, seats) =>
  mode.teams.length === 2 ? `${seats / 2} against ${seats / 2}` : `For ${seats}`;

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

/** @param {Page} page @param {number} members */
function queueForm(page, members) {
  const { modes, rulesets } = page.catalog;
  const [trial, terms] = [select("queue", named(modes)), h("div", { class: "stack" })];
  const rules = field("Rules", select("ruleset", named(rulesets)));
  const showTerms = () => {
    const mode = find(modes, trial.value);
    /** @type {number[]} */
    const sizes = mode.seats;
    const fitting = sizes.find((seats) => seats / Math.min(seats, mode.teams.length) >= members);
    const labels = sizes.map((n) => /** @type {[number, string]} */ ([n, sizeOf(mode, n)]));
    // What is left to chance, such as the map, is not asked: it would split the queue.
    const choices = Object.entries(mode.choices).map(
      ([name, { values, default: usual }]) =>
        usual && field(titled(name), select(`choice:${name}`, Object.entries(values), usual)),
    );
    const players = field("Players", select("seats", labels, fitting));
    fill(terms, players, choices, !mode.choices.season && rules); // A season states its own.
  };
  trial.addEventListener("change", showTerms);
  showTerms();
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
  const mode = find(catalog.modes, ticket.mode);
  const rules = find(catalog.rulesets, ticket.ruleset).name;
  const { seats, ruleset, choices } = ticket;
  const allowBots = () =>
    client.request("queue.join", { mode: mode.id, seats, ruleset, choices, bots: true });
  return empty(
    waiting("Looking for a match…"),
    h("b", null, `${mode.name} · ${sizeOf(mode, seats)} · ${rules}`),
    h("small", null, ticket.bots ? "Bots fill in if few come." : "The search widens as you wait."),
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
  form(
    "Join the party",
    (values) => client.request("party.join", values),
    field("Party code", h("input", { name: "code", required: true, autocomplete: "off" })),
  ),
];

/** @param {Page} page */
export default async function partyScreen(page) {
  const { client, parts, query, signal } = page;
  const [queue, company] = [h("div"), h("div", { class: "stack" })];
  const talk = panel("Party chat", partyChat(page));
  /** What each part was drawn from, so that a refresh spares a form that is being filled in. */
  const drawn = { queue: "", party: "" };
  let queued = false;

  const refresh = async () => {
    const [{ party }, { ticket, room }] = await Promise.all([
      client.request("party.get"),
      client.request("queue.get"),
    ]);
    if (signal.aborted) return;
    if (queued && room) return go(`/room/${room}`); // The push was lost with a connection.
    queued = !!ticket;
    const leading = !party || party.leader === client.player;
    const size = party?.members.length ?? 1;
    const now = { queue: `${ticket?.id} ${leading} ${size}`, party: JSON.stringify(party) };
    if (now.queue !== drawn.queue) {
      if (ticket) fill(queue, searching(page, ticket, leading));
      else fill(queue, leading ? queueForm(page, size) : empty("Your leader chooses the Trial."));
    }
    if (now.party !== drawn.party)
      fill(company, party ? roster(page, party) : alone(page, refresh));
    talk.hidden = !party;
    Object.assign(drawn, now);
  };
  const follow = () =>
    client.state === "connected" &&
    refresh().catch((error) => error instanceof TrialmasterError || reportError(error));
  /** @param {QueuePush | PartyPush} push */
  const hear = ({ text }) => {
    if (text) notice(text);
    follow();
  };
  client.onPush("queue", hear, signal);
  client.onPush("party", hear, signal);
  client.onState(follow, signal);
  const timer = setInterval(follow, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  // Reloading, or coming back from the match, must not do it again.
  history.replaceState(null, "", "#/party");
  if (parts[0]) await client.request("party.join", { code: parts[0] }).catch(complain);
  if (query.has("queue")) await joinQueue(page, Object.fromEntries(query)).catch(complain);
  await refresh();
  return [
    heading("Party and queue", "Meet players of your strength, alone or with friends."),
    h("div", { class: "columns" }, panel("Queue", queue), panel("Your party", company), talk),
  ];
}
