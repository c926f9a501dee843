// The organizer's console.

/** @import { Client, Json } from "/sdk/index.js" */
import { Refused } from "/sdk/index.js";
import { h, titled } from "../dom.js";
import {
  button,
  confirm,
  dialog,
  empty,
  field,
  form,
  notice,
  panel,
  select,
  shareLink,
} from "../ui.js";
import { entrantLine } from "./summary.js";
import { clock, entrantOf, versus } from "./live.js";

const LARGEST_ROSTER = 500_000;

/** One event as it stands, and the acts on it. */
export class EventActions {
  /** @param {Client} client @param {Json} event @param {() => Promise<void>} look */
  constructor(client, event, look) {
    this.client = client;
    this.event = event;
    this.look = look;
  }

  /** @param {string} act @param {Json} [fields] */
  ask(act, fields) {
    return this.client.request(`event.${act}`, { ...fields, event: this.event.event });
  }

  /** @param {string} act @param {Json} [fields] */
  async act(act, fields) {
    const reply = await this.ask(act, fields);
    await this.look();
    return reply;
  }

  /** @param {string} label @param {string} act @param {Json} [fields] */
  button(label, act, fields, kind = "small") {
    const attributes = { class: kind, "data-key": JSON.stringify([act, fields]) };
    return button(label, () => this.act(act, fields), attributes);
  }

  /**
   * A button that opens a form.
   * @param {string} label @param {(values: Json) => unknown} submit @param {() => any[]} fields
   */
  asking(label, submit, fields, kind = "small") {
    const open = () => {
      const send = async (/** @type {Json} */ values) => {
        await submit(values);
        box.close();
      };
      const box = dialog(label, form(label, send, fields()));
    };
    return button(label, open, { class: kind });
  }
}

/** @param {string} label @param {string} name @param {Json} [more] @param {string} [hint] */
const input = (label, name, more, hint) =>
  field(label, h("input", { name, required: true, ...more }), hint);

/** @param {EventActions} actions */
export async function consoleOf(actions) {
  const { event } = actions;
  const [{ entries }, { claims, teams }] = await Promise.all([
    actions.ask("log"),
    actions.ask("claims"),
  ]);
  const log = entries
    .reverse()
    .map((/** @type {Json} */ { at, by, text }) =>
      h("li", null, h("span", null, text), h("small", null, `${by ?? "Server"}, ${clock(at)}`)),
    );
  return [
    panel(
      null,
      h("div", { class: "row" }, controls(actions)),
      event.status === "open" && shareLink("Sign-up link", `/events/${event.event}/join`),
    ),
    h(
      "div",
      { class: "columns" },
      event.matches.length > 0 && panel("Matches", h("ul", { class: "list" }, matchLines(actions))),
      panel("Entrants", entrantLines(actions)),
    ),
    claims.length > 0 && claimLinks(claims),
    teams.length > 0 && teamLinks(event, teams),
    panel("Audit log", h("ul", { class: "list log", tabindex: 0, "aria-label": "Audit log" }, log)),
  ];
}

/** @param {EventActions} actions */
function controls(actions) {
  const { status, rehearsal } = actions.event;
  const cancel = async () => {
    const text = "Its matches stop, and its prizes go back to the budget.";
    if (await confirm("Call the event off?", text, "Call it off")) await actions.act("cancel");
  };
  return [
    status === "open" && [
      actions.button("Start now", "start", {}, "primary"),
      actions.asking(
        "Import a roster",
        ({ file }) => importRoster(actions, file),
        () => [
          input(
            "CSV file",
            "file",
            { type: "file", accept: ".csv,.tsv,.txt" },
            "The heading `name`, and any of team, role, seed and account.",
          ),
        ],
        "",
      ),
      rehearsal &&
        actions.asking(
          "Add bots",
          ({ count }) => actions.act("add_bots", { count: Number(count) }),
          () => [input("How many", "count", { type: "number", value: 8 })],
          "",
        ),
    ],
    status === "paused" && actions.button("Resume the event", "resume", {}, "primary"),
    status === "running" && [
      actions.button("Pause the event", "pause", {}, ""),
      actions.button("End the break", "advance", {}, ""),
    ],
    (status === "running" || status === "paused") && addTime(actions, undefined, ""),
    actions.asking(
      "Announce",
      (values) => actions.act("announce", values),
      () => [input("Announcement", "text", { maxlength: 500 })],
      "",
    ),
    status !== "ended" && status !== "cancelled" && button("Call off", cancel, { class: "danger" }),
  ];
}

/** @param {EventActions} actions @param {string} [match] @param {string} [kind] */
const addTime = (actions, match, kind) =>
  actions.asking(
    "Add time",
    ({ seconds }) => actions.act("add_time", { match, seconds: Number(seconds) }),
    () => [input("Seconds", "seconds", { type: "number", value: 60 })],
    kind,
  );

/** @param {EventActions} actions @param {File} file */
async function importRoster(actions, file) {
  if (file.size > LARGEST_ROSTER)
    throw new Refused("bad_request", `A roster has at most ${LARGEST_ROSTER} bytes.`);
  const bytes = await file.arrayBuffer();
  let csv;
  try {
    csv = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refused("bad_request", "That is not UTF-8 text. Save it as CSV UTF-8.");
  }
  const { imported, notes } = await actions.act("import", { csv });
  if (!notes.length) return notice(`Imported ${imported} players.`);
  const lines = notes.map((/** @type {string} */ note) => h("p", null, note));
  dialog(`Imported ${imported} players`, lines);
}

/** @param {Json} event @param {Json[]} teams */
function teamLinks({ event }, teams) {
  const links = teams.map(({ name, code }) =>
    shareLink(`${name}: ${code}`, `/events/${event}/join/${code}`),
  );
  const text = "Whoever has a team's link or code can join it. Its captain has them too.";
  return panel("Team links", h("p", { class: "muted" }, text), h("div", { class: "grid" }, links));
}

/** @param {Json[]} claims */
function claimLinks(claims) {
  const links = claims.map(({ name, team, code }) =>
    shareLink(team ? `${name}, ${team}` : name, `/claim/${code}`),
  );
  const text = "Send each new player their own link. It works once.";
  return panel("Claim links", h("p", { class: "muted" }, text), h("div", { class: "grid" }, links));
}

/** @param {EventActions} actions */
function matchLines(actions) {
  const { event } = actions;
  /** @type {Json[]} */
  const met = event.matches.filter(
    (/** @type {Json} */ match) => match.entrants.length === 2 && match.status !== "pending",
  );
  const ordered = [...met.filter(({ how }) => !how), ...met.filter(({ how }) => how).reverse()];
  return ordered.map((match) => {
    const won = match.winner ? `${entrantOf(event, match.winner).name} won` : "Nobody came";
    const paused = match.status === "paused" && event.status !== "paused";
    const state = h(
      "p",
      { class: "muted" },
      `${match.id} · `,
      match.how ? won : titled(match.status),
    );
    return h(
      "li",
      { "data-match": match.id },
      h("div", null, h("strong", null, versus(event, match)), state),
      event.status !== "cancelled" &&
        h(
          "div",
          { class: "row end" },
          !match.how && [
            actions.button(paused ? "Resume" : "Pause", paused ? "resume" : "pause", {
              match: match.id,
            }),
            addTime(actions, match.id),
          ],
          ruling(actions, match),
        ),
    );
  });
}

/** @param {EventActions} actions @param {Json} match */
function ruling(actions, match) {
  const options = match.entrants.map((/** @type {string} */ id) => [
    id,
    `${entrantOf(actions.event, id).name} wins`,
  ]);
  const submit = async (/** @type {Json} */ { winner }) => {
    const act = winner ? "correct" : "replay";
    const fields = { match: match.id, winner: winner || undefined };
    const { matches, places, prizes, confirm: seen } = await actions.ask(act, fields);
    const lines = [
      ...matches.map(
        (/** @type {Json} */ m) =>
          `${m.id}, ${m.text}: ${m.played ? "its games are undone" : "it is drawn again"}.`,
      ),
      ...places.map(
        (/** @type {Json} */ p) => `${p.name} moves from place ${p.before} to ${p.after}.`,
      ),
      ...prizes.map(
        (/** @type {Json} */ p) => `${p.name}'s prize goes from ${p.before} to ${p.after}.`,
      ),
    ];
    const text = lines.length
      ? lines.map((line) => [line, h("br")])
      : "No other match and no prize depends on it.";
    if (await confirm("What this changes", text, "Go ahead"))
      await actions.act(act, { ...fields, confirm: seen });
  };
  return actions.asking("Overrule", submit, () => [
    field(versus(actions.event, match), select("winner", [...options, ["", "Play it again"]])),
  ]);
}

/** @param {Json} event @returns {Json[]} */
const bySeed = (event) => [...event.entrants].sort((a, b) => (a.seed ?? 1e6) - (b.seed ?? 1e6));

/** @param {EventActions} actions */
function entrantLines(actions) {
  const { event } = actions;
  if (!event.entrants.length) return empty("Share the sign-up link, or import a roster.");
  const ordered = bySeed(event);
  const [open, live] = [event.status === "open", ["running", "paused"].includes(event.status)];
  const lines = ordered.map(({ id, name, status, checked_in, members }, n) => {
    const seed = async (/** @type {Json} */ values) => {
      // Another organizer may have seeded since this form was opened.
      const entrants = bySeed(await actions.ask("get")).flatMap((e) => (e.id === id ? [] : e.id));
      entrants.splice(Number(values.seed) - 1, 0, id);
      return actions.act("seed", { entrants });
    };
    const withdraw = async () => {
      if (await confirm(`Withdraw ${name}?`, "They play no more matches.", "Withdraw"))
        await actions.act("withdraw", { entrant: id });
    };
    const acts = [
      open &&
        event.check_in_opens !== null &&
        !checked_in &&
        actions.button("Check in", "check_in", { entrant: id }),
      open &&
        actions.asking("Seed", seed, () => [
          input(`Seed of ${name}`, "seed", { type: "number", min: 1, value: n + 1 }),
        ]),
      (open || live) && event.seats > 2 && members.length > 0 && substitution(actions, members),
      (open || (live && status === "in")) && button("Withdraw", withdraw, { class: "small" }),
      (live || event.status === "ended") &&
        status !== "disqualified" &&
        actions.asking(
          "Disqualify",
          ({ reason }) => actions.act("disqualify", { entrant: id, reason }),
          () => [input(`Why ${name} is disqualified`, "reason", {}, "This cannot be undone.")],
          "small danger",
        ),
    ];
    return h("li", null, entrantLine(event, ordered[n]), h("div", { class: "row end" }, acts));
  });
  return h("ul", { class: "list" }, lines);
}

/** @param {EventActions} actions @param {Json[]} members */
export const substitution = (actions, members) =>
  actions.asking(
    "Substitute",
    (values) => actions.act("substitute", values),
    () => [
      field(
        "Leaving",
        select(
          "leaving",
          members.map(({ player, name }) => [player, name]),
        ),
      ),
      input("Entering", "entering", {}, "A substitute's name. An organizer can name any account."),
    ],
  );
