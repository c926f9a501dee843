// The settings of a new room or a queue ticket. Only what will work is offered.

/** @import { Catalog, Json, ModeEntry, RoomChoice, Terms } from "/sdk/index.js" */
/** @import { Page } from "./navigation.js" */
import { sizeOf } from "./activity.js";
import { ownRuleset } from "./career/in-hand.js";
import { freshCatalog, nameIn } from "./catalog.js";
import { fill, h, titled } from "./dom.js";
import { go } from "./navigation.js";
import { playDaily } from "./progress/play.js";
import { pronounsField } from "./story/pronouns.js";
import { dialog, field, form, select } from "./ui.js";

/** @type {[string, string][]} */
const BOT_LEVELS = [
  ["novice", "Novice: makes mistakes"],
  ["regular", "Regular"],
  ["champion", "Champion: looks ahead"],
];

/** What may be fielded, as a request has it. @type {Record<string, [string, Json]>} */
const GEAR_LIMITS = {
  any: ["Own characters, any gear", {}],
  second: ["Gear up to tier 2", { tier_cap: 2 }],
  first: ["Gear up to tier 1", { tier_cap: 1 }],
  none: ["No bought gear", { tier_cap: 0 }],
  house: ["House Cards only", { house_cards: true }],
};

/** @param {Pick<Terms, "house_cards"> & {level_cap?: number | null, tier_cap?: number | null}} limits */
export function limitsText({ house_cards: house, level_cap: level, tier_cap: tier }) {
  const gear = tier === 0 ? "no bought gear" : tier && `gear up to tier ${tier}`;
  return house
    ? "house Cards only"
    : [level && `up to level ${level}`, gear].filter(Boolean).join(", ");
}

const limitFields = () =>
  h(
    "div",
    { class: "pairs" },
    field(
      "Allowed",
      select(
        "gear",
        Object.entries(GEAR_LIMITS).map(([key, [label]]) => [key, label]),
        "any",
      ),
    ),
    field(
      "Highest level",
      h("input", { name: "level_cap", type: "number", min: 1, max: 100, placeholder: "Any" }),
    ),
  );

/** The Gauntlet with only the tiers that are open, and the highest as its default. @param {Page} page @param {ModeEntry} mode @returns {Promise<ModeEntry>} */
async function withOpenTiers({ client }, mode) {
  const { won } = (await client.request("progress.get")).gauntlet;
  const open = Object.entries(mode.choices.tier.values).slice(0, won + 1);
  const tier = {
    ...mode.choices.tier,
    values: Object.fromEntries(open),
    default: String(open.length),
  };
  return { ...mode, choices: { tier } };
}

/** @param {Page} page @param {ModeEntry} mode @param {Json} terms */
export async function openRoom({ client }, mode, terms) {
  go(`/room/${(await client.createRoom(mode.id, terms)).id}`);
}

/** A form's `choice:NAME` fields, as a request has them. @param {Record<string, string>} values */
export const choicesIn = (values) =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([name, value]) => name.startsWith("choice:") && value)
      .map(([name, value]) => [name.slice("choice:".length), value]),
  );

/** Those in which a party of so many is on one team. @param {ModeEntry} mode @param {number} party */
const sizesFor = (mode, party, sizes = mode.seats) =>
  sizes.filter((seats) => seats / Math.min(seats, mode.teams.length) >= party);

/** @param {Catalog} catalog @param {ModeEntry} mode @param {number} party */
const seasonsFor = (catalog, mode, party) =>
  catalog.seasons.filter(({ seats }) => sizesFor(mode, party, seats).length);

/** @param {Catalog} catalog @param {ModeEntry} mode @param {number} party */
export const suits = (catalog, mode, party) =>
  (mode.choices.season ? seasonsFor(catalog, mode, party) : sizesFor(mode, party)).length > 0;

/**
 * A mode's fields. What was chosen in the ones that they replace stays chosen.
 * @param {HTMLElement} element @param {Catalog} catalog @param {ModeEntry} mode
 * @param {{party: number, queue: boolean, ruleset?: string, season?: string}} who
 */
export function showTerms(element, catalog, mode, who) {
  const { party, queue, ruleset } = who;
  const selects = [...element.querySelectorAll("select")];
  const chosen = Object.fromEntries(selects.map(({ name, value }) => [name, value]));
  /** @param {string} name @param {[string | number, string][]} options @param {unknown} usual */
  const choose = (name, options, usual) => {
    const [kept] = options.find(([value]) => String(value) === chosen[name]) ?? [usual];
    const control = select(name, options, kept);
    control.dataset.key = name;
    return control;
  };
  const { season: seasons, ...choices } = mode.choices;
  const offered = seasons ? seasonsFor(catalog, mode, party) : [];
  const picker = choose(
    "choice:season",
    offered.map(({ id }) => [id, seasons.values[id]]),
    who.season ?? seasons?.default,
  );
  picker.addEventListener("change", () => showTerms(element, catalog, mode, who));
  const season = offered.find(({ id }) => id === picker.value);
  const sizes = sizesFor(mode, party, season?.seats);
  const usual = sizes.findLast((seats) => seats <= mode.usual_seats);
  /** @param {RoomChoice} choice @param {string} rules */
  const valuesUnder = ({ values, rulesets }, rules) =>
    Object.entries(values).filter(([value]) => rulesets?.[value]?.includes(rules) ?? true);
  const able = catalog.rulesets.filter(({ id }) =>
    Object.values(choices).every((choice) => valuesUnder(choice, id).length),
  );
  const rules = choose(
    "ruleset",
    able.map(({ id, name }) => [id, name]),
    ruleset,
  );
  rules.addEventListener("change", () => showTerms(element, catalog, mode, who));
  const others = Object.entries(choices)
    // What is left to chance, such as the map, would split a queue.
    .filter(([, choice]) => choice.default || !queue)
    .map(([name, choice]) => {
      const options = valuesUnder(choice, rules.value);
      if (!choice.default) options.unshift(["", "Any"]);
      const control = choose(`choice:${name}`, options, choice.default);
      const labelled = field(titled(name), control, choice.texts?.[control.value]);
      if (choice.texts) {
        labelled.classList.add("wide");
        control.addEventListener("change", () => showTerms(element, catalog, mode, who));
      }
      return labelled;
    });
  fill(
    element,
    season &&
      field("Season", picker, `${season.text} ${nameIn(catalog.rulesets, season.ruleset)} rules.`),
    h(
      "div",
      { class: "pairs" },
      mode.seats.length > 1 &&
        field(
          "Players",
          choose(
            "seats",
            sizes.map((seats) => [seats, sizeOf(mode, seats)]),
            usual,
          ),
        ),
      !season && field("Rules", rules),
      others,
      !queue &&
        !season &&
        Math.max(...mode.seats) > 1 &&
        field("Bots", choose("bot_level", BOT_LEVELS, "regular")),
      !queue &&
        field(
          "Pace",
          choose(
            "pace",
            [
              ["normal", "2 minutes a turn"],
              ["quick", "30 seconds a turn"],
            ],
            "normal",
          ),
        ),
    ),
  );
}

/** @param {Page} page @param {string} id @param {string} [season] The one that is chosen at first. */
export async function showSetup(page, id, season) {
  const { client } = page;
  if (id === "daily") return playDaily(page);
  const [catalog, ruleset, { party }] = await Promise.all([
    freshCatalog(),
    ownRuleset(client),
    client.request("party.get"),
  ]);
  const listed = catalog.modes.find((each) => each.id === id) ?? catalog.modes[0];
  const mode = id === "gauntlet" ? await withOpenTiers(page, listed) : listed;
  const members = party?.members.length ?? 1;
  const mayQueue = (!party || party.leader === client.player) && suits(catalog, mode, members);
  /** @type {[string, string][]} */
  const companies = [
    ["bots", mode.usual_seats > 1 ? "Bots, right now" : "Nobody, or bots"],
    ["friends", "Friends whom I invite"],
    ["anyone", "Anyone, in an open room"],
    ["queue", members > 1 ? "My party, by queue" : "Players of my strength, by queue"],
  ];
  const company = select("company", companies.slice(0, mayQueue ? undefined : -1));
  const [terms, limits] = [h("div", { class: "stack" }), h("div", { class: "contents" })];
  const draw = () => {
    const queue = company.value === "queue";
    const others = company.value !== "bots";
    const seats = mode.seats.filter((size) => size > 1 || !others);
    showTerms(
      terms,
      catalog,
      { ...mode, seats },
      { party: queue ? members : 1, queue, ruleset, season },
    );
    fill(limits, others && !queue && !mode.choices.season && limitFields());
  };
  company.addEventListener("change", draw);
  draw();
  /** @param {Record<string, string>} values */
  const begin = async ({ company = "bots", pace, gear = "any", level_cap: level, ...values }) => {
    if (company === "queue")
      return go(`/party?${new URLSearchParams({ queue: mode.id, ...values })}`);
    const seats = Number(values.seats ?? mode.usual_seats);
    const sides = mode.teams.length === 2 && seats > 2;
    await openRoom(page, mode, {
      seats,
      ruleset: values.ruleset,
      pace,
      bot_level: values.bot_level,
      bots: company === "bots" ? seats - 1 : 0,
      private: company === "friends",
      // Friends may want other sides than those that they were given.
      auto_start: !(company === "friends" && sides),
      choices: choicesIn(values),
      level_cap: level ? Number(level) : undefined,
      ...GEAR_LIMITS[gear][1],
    });
  };
  const pronouns = mode.choices.season && (await pronounsField(client));
  const alone = Math.max(...mode.seats) === 1;
  dialog(
    mode.name,
    h("p", { class: "muted" }, mode.text),
    form("Begin", begin, !alone && field("Play with", company), terms, limits, pronouns),
  );
}
