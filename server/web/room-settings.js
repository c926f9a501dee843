// The settings of a new room, as the catalog offers them.

/** @import { Json, ModeEntry } from "/sdk/index.js" */
/** @import { Page } from "./navigation.js" */
import { h, titled } from "./dom.js";
import { go } from "./navigation.js";
import { dialog, field, form, select } from "./ui.js";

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

/** @param {Page} page @param {ModeEntry} mode */
export function showSetup(page, mode) {
  /** @type {[string, string][]} */
  const rulesets = page.catalog.rulesets.map(({ id, name }) => [id, name]);
  /** @param {number} count @returns {[number, string]} */
  const size = (count) => [
    count,
    mode.teams?.length === 2 ? `${count / 2} against ${count / 2}` : String(count),
  ];
  const choices = Object.entries(mode.choices).map(([name, { values, default: usual }]) =>
    field(
      titled(name),
      select(
        `choice:${name}`,
        [...(usual ? [] : [["", "Any"]]), ...Object.entries(values)].map(([id, label]) => [
          id,
          label,
        ]),
        usual,
      ),
    ),
  );
  /** @param {Record<string, string>} values */
  const begin = async ({ company, ruleset, pace, ...values }) => {
    const seats = Number(values.seats);
    if (company === "queue") {
      const wanted = { queue: mode.id, ...(ruleset && { ruleset }), ...values };
      return go(`/party?${new URLSearchParams(wanted)}`);
    }
    await openRoom(page, mode, {
      seats,
      ruleset,
      pace,
      bots: company === "bots" ? seats - 1 : 0,
      private: company === "friends" || undefined,
      choices: choicesIn(values),
    });
  };
  const company = select("company", [
    ["bots", "Bots, right now"],
    ["friends", "Friends whom I invite"],
    ["anyone", "Anyone, in an open room"],
    ["queue", "Players of my strength, by queue"],
  ]);
  dialog(
    mode.name,
    h("p", { class: "muted" }, mode.text),
    form(
      "Begin",
      begin,
      field("Play with", company),
      h(
        "div",
        { class: "pairs" },
        field("Players", select("seats", mode.seats.map(size), mode.usual_seats)),
        // A season states its own rules.
        !mode.choices.season && field("Rules", select("ruleset", rulesets)),
        choices,
        field(
          "Pace",
          select("pace", [
            ["normal", "Normal"],
            ["quick", "Quick"],
          ]),
        ),
      ),
    ),
  );
}
