// What can be done with a saved or a shipped encounter: run it, play it, or take it away as a file.

/** @import { Catalog, Client, Json, ProblemView } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { Refused } from "/sdk/index.js";
import { nameIn } from "../catalog.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { dialog, field, form, select } from "../ui.js";

const MOST_CHARACTERS = 16_000;
const MOST_PLAYERS = 8;

/** @type {[string, string][]} */
const CLOCKS = [
  ["untimed", "No clock"],
  ["normal", "2 minutes a turn"],
  ["quick", "30 seconds a turn"],
];
export const clockField = () => field("Clock", select("pace", CLOCKS, "untimed"));

/** Opens a private room that waits for its host to start it. @param {Client} client @param {string} mode @param {import("/sdk/index.js").Json} terms */
export async function openTable(client, mode, terms) {
  const room = await client.createRoom(mode, { private: true, auto_start: false, ...terms });
  go(`/room/${room.id}`);
}

/** @param {Page} page @param {{encounter: string, name: string, rulesets: string[]}} about @param {string} [usual] A ruleset. */
export function showRun({ client, catalog }, { encounter, name, rulesets }, usual) {
  const order = catalog.rulesets.map(({ id }) => id).filter((id) => rulesets.includes(id));
  const role = select("role", [
    ["master", "The Game Master"],
    ["player", "One of the party"],
  ]);
  const clock = clockField();
  role.addEventListener("change", () => (clock.hidden = role.value !== "master"));
  /** @param {Record<string, string>} values */
  const open = ({ ruleset, pace, role }) =>
    openTable(client, "encounter", {
      ruleset,
      seats: MOST_PLAYERS,
      choices: { encounter },
      ...(role === "master" && { game_master: true, pace }),
    });
  const rules = select(
    "ruleset",
    order.map((id) => [id, nameIn(catalog.rulesets, id)]),
    usual,
  );
  dialog(
    name,
    h(
      "p",
      { class: "muted" },
      "You get a link to send to your players, and start when they are in.",
    ),
    form("Open the table", open, field("You are", role), field("Rules", rules), clock),
  );
}

/** @param {Client} client @param {string} encounter */
export async function exportFile(client, encounter) {
  const { yaml, data } = await client.request("encounter.get", { encounter });
  const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  h("a", { href, download: `${data.name}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {ProblemView} problem */
const problemLine = ({ line, message, suggestion, source }) =>
  h(
    "li",
    null,
    h(
      "div",
      null,
      h("p", null, `Line ${line}: ${message} ${suggestion}`),
      h("code", null, source.slice(0, 200)),
    ),
  );

/** Returns the dialog that lists its problems, if it has any. @param {Client} client @param {File} file */
export async function importFile(client, file) {
  const limit = `${file.name} is over the limit of ${MOST_CHARACTERS.toLocaleString("en")} characters.`;
  if (file.size > 4 * MOST_CHARACTERS) throw new Refused("bad_request", limit);
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Refused("bad_request", `${file.name} is not UTF-8 text. Save it again as UTF-8.`);
  }
  if (text.length > MOST_CHARACTERS) throw new Refused("bad_request", limit);
  const { problems, data } = await client.request("encounter.check", { text });
  if (data) await client.request("encounter.save", { text });
  if (problems.length) {
    const title = `${file.name} ${data ? "was imported, with warnings" : "was not imported"}`;
    return dialog(title, h("ul", { class: "list" }, problems.map(problemLine)));
  }
}

/** The shipped ones. @param {import("/sdk/index.js").Catalog} catalog */
export function shippedEncounters({ modes, rulesets }) {
  const choice = modes.find(({ id }) => id === "encounter")?.choices.encounter;
  return Object.entries(choice?.values ?? {}).map(([encounter, name]) => ({
    encounter,
    name,
    text: choice?.texts?.[encounter],
    rulesets: choice?.rulesets?.[encounter] ?? rulesets.map(({ id }) => id),
  }));
}
