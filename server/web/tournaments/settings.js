// The form that creates an event or changes its settings.

/** @import { Catalog, Json, LeagueRef, TournamentView } from "/sdk/index.js" */
import { Refused } from "/sdk/index.js";
import { fill, h, titled } from "../dom.js";
import { field, form, select } from "../ui.js";

const FORMATS = ["single-elimination", "double-elimination", "round-robin", "swiss"];
const NEW = {
  substitutes: 2,
  late_entry: true,
  house_cards: true,
  turn_seconds: 30,
  time_cap_seconds: 900,
  grace_seconds: 300,
  break_seconds: 60,
  currency: "valor",
  time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
};

/** @param {string} text */
const listed = (text) => text.split(",").flatMap((part) => part.trim() || []);

/** @param {string} text */
function prizesIn(text) {
  const whole = listed(text).every((part) => /^(0|[1-9]\d*)$/.test(part));
  // Prizes fall from place to place, so 2,500 is one number with a thousands separator.
  const grouped = [...text.matchAll(/\b(\d{1,3}),(?=(\d{3})\b)/g)];
  if (whole && grouped.every(([, first, second]) => Number(first) >= Number(second)))
    return listed(text).map(Number);
  const message = "Write the prizes as whole numbers with no thousands separator: 2500, 1000.";
  throw new Refused("bad_request", message);
}

/** @param {string[]} words @returns {[string, string][]} */
const named = (words) => words.map((word) => [word, titled(word)]);

/**
 * @param {Catalog} catalog @param {(settings: Json) => unknown} submit
 * @param {{budget: Json, payer: string, leagues: LeagueRef[]}} means `payer` is as in `Your`.
 * @param {TournamentView} [present] An event that exists.
 */
export function settingsForm(catalog, submit, { budget, payer, leagues }, present) {
  const staff = present?.organizers.slice(1) ?? [];
  /** @type {Json} */
  const now = present ? { ...present.settings, organizers: staff.map(({ name }) => name) } : NEW;
  /** @param {string} label @param {string} name @param {Json} [more] @param {string} [hint] */
  const input = (label, name, more, hint) =>
    field(label, h("input", { name, value: [now[name] ?? []].flat().join(", "), ...more }), hint);
  /** @param {string} label @param {string} name @param {string} [hint] */
  const number = (label, name, hint) =>
    input(label, name, { type: "number", min: 0, step: "any" }, hint);
  /** @param {string} label @param {string} name @param {string} [hint] */
  const tick = (label, name, hint) =>
    field(label, h("input", { type: "checkbox", name, checked: Boolean(now[name]) }), hint);
  /** @param {string} label @param {string} name @param {[string | number, string][]} options */
  const choice = (label, name, options) => field(label, select(name, options, now[name]));
  /** @param {string} title @param {any[]} fields */
  const group = (title, ...fields) =>
    h("fieldset", null, h("legend", null, title), h("div", { class: "fields" }, fields));
  /** @param {{id: string, name: string}[]} entries @returns {[string, string][]} */
  const byName = (entries) => entries.map(({ id, name }) => [id, name]);

  const modes = catalog.modes.filter((mode) => mode.teams.length === 2);
  const mode = select("mode", byName(modes), now.mode);
  const ofMode = h("div", { class: "contents" });
  const showMode = () => {
    const { seats, choices } = modes.find(({ id }) => id === mode.value) ?? modes[0];
    /** @type {[number, string][]} */
    const sizes = seats.map((n) => [n, `${n / 2} against ${n / 2}`]);
    const maps = Object.keys(choices.map?.values ?? {}).join(", ");
    const hint = `Taken in turn, from ${maps}. Empty draws lots.`;
    fill(ofMode, choice("Size", "seats", sizes), input("Maps", "maps", {}, hint));
  };
  mode.addEventListener("change", showMode);
  showMode();

  const read = () => {
    /** @type {Json} */
    const values = Object.fromEntries(new FormData(element));
    /** @type {Json} */
    const settings = { ...values, prizes: prizesIn(values.prizes) };
    settings.maps = listed(values.maps);
    settings.organizers = listed(values.organizers).map(
      (typed) => staff.find(({ name }) => name === typed)?.player ?? typed,
    );
    settings.league ||= null;
    for (const name of ["seats", "best_of"]) settings[name] = Number(values[name]);
    for (const { name, type, value, checked } of element.querySelectorAll("input")) {
      if (type === "checkbox") settings[name] = checked;
      if (type === "number") settings[name] = Number(value);
    }
    for (const name of ["rounds", "top_cut", "cap", "time_cap_seconds", "starts_at", "time_zone"])
      settings[name] ||= null;
    for (const name of ["level_cap", "tier_cap"]) if (!values[name]) settings[name] = null;
    return settings;
  };
  // Another organizer may have changed the rest since this form was opened.
  const send = () => {
    const changes = Object.entries(read()).filter(
      ([name, value]) => !present || JSON.stringify(value) !== JSON.stringify(untouched[name]),
    );
    return submit(Object.fromEntries(changes));
  };
  const held = Object.entries(budget).map(([name, amount]) => `${amount} ${titled(name)}`);
  // A start with an offset of its own does not fit the browser's picker.
  const local = /^(\d{4}-\d\d-\d\dT\d\d:\d\d)?$/.test(now.starts_at ?? "");
  const element = form(
    present ? "Save" : "Create the event",
    send,
    group(
      "The event",
      input("Name", "name", { required: true, maxlength: 80 }),
      choice("Format", "format", named(FORMATS)),
      choice(
        "Series",
        "best_of",
        [1, 3, 5].map((n) => [n, `Best of ${n}`]),
      ),
      input("Start", "starts_at", local ? { type: "datetime-local" } : {}, "Empty: you start it."),
      input("Time zone", "time_zone"),
      number("Swiss rounds", "rounds", "Empty: enough to find a winner."),
      number("Top cut", "top_cut", "A bracket after Swiss or a round robin."),
      choice("League", "league", [
        ["", "None"],
        ...leagues.map(({ league, name }) => /** @type {[string, string]} */ ([league, name])),
      ]),
      tick("Play for third place", "third_place"),
      tick("Rehearsal", "rehearsal", "It takes bots, and pays nothing."),
    ),
    group(
      "Matches",
      field("Mode", mode),
      ofMode,
      choice("Rules", "ruleset", byName(catalog.rulesets)),
      number("Turn clock, seconds", "turn_seconds"),
      number("Time cap, seconds", "time_cap_seconds"),
      number("Grace for no-shows, seconds", "grace_seconds"),
      number("Break between matches, seconds", "break_seconds"),
      number("Spectator delay, seconds", "delay_seconds"),
      tick("House Cards only", "house_cards"),
      number("Highest level", "level_cap", "Of own characters. Empty: any."),
      number("Highest tier of gear", "tier_cap", "0: nothing bought. Empty: any."),
    ),
    group(
      "Entrants",
      number("Cap", "cap", "Later ones go on a waiting list."),
      number("Check-in, minutes before", "check_in_minutes", "0: no check-in."),
      choice("Seeding", "seeding", [
        ["rating", "By rating"],
        ["hand", "By hand"],
        ["lot", "By lot"],
      ]),
      number("Substitutes a team", "substitutes"),
      choice("A short team", "short_teams", [
        ["play", "Plays short"],
        ["bot", "Takes a bot"],
        ["forfeit", "Forfeits"],
      ]),
      tick("Late entry to Swiss", "late_entry"),
    ),
    group(
      "Prizes and staff",
      input(
        "Prizes by place",
        "prizes",
        { placeholder: "500, 200, 100" },
        held.length ? `${payer} budget pays them: ${held.join(", ")}.` : "",
      ),
      choice("Currency", "currency", named(["honor", "valor", "auctorati"])),
      input("Other organizers", "organizers", {}, "Account names, with commas."),
    ),
  );
  const untouched = read();
  return element;
}
