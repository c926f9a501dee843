// `#/career`, `#/career/adopt`, `#/career/build`, `#/career/UID` and `#/career/UID/level`.

/** @import { CardEntry } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { builder } from "../career/builder.js";
import { characterScreen, standing } from "../career/character.js";
import { frame } from "../career/frame.js";
import { h } from "../dom.js";
import { card } from "../room/draft.js";
import { go } from "../navigation.js";
import { dialog, empty, field, form, linkButton, tabs } from "../ui.js";

/** @param {Page} page */
function adoption({ client, catalog, query }) {
  const rulesets = catalog.rulesets;
  const ruleset = rulesets.find(({ id }) => id === query.get("ruleset")) ?? rulesets[0];
  /** @param {CardEntry} chosen */
  const adopt = (chosen) => {
    /** @param {Record<string, string>} values */
    const finish = async ({ name }) => {
      const { character } = await client.request("character.adopt", {
        card: chosen.id,
        name,
        ruleset: ruleset.id,
      });
      go(`/career/${character.uid}`);
    };
    const name = h("input", { name: "name", required: true, maxlength: 32, value: chosen.name });
    dialog(`Adopt ${chosen.name}`, form("Adopt", finish, field("Name", name)));
  };
  /** @param {string} id */
  const path = (id) => `/career/adopt?ruleset=${id}`;
  return [
    frame(
      "/career",
      "A new character",
      "Adopt a house Card as it stands, or build your own from the dice.",
      linkButton("Build from dice", `/career/build?ruleset=${ruleset.id}`),
    ),
    tabs(
      "Rules",
      rulesets.map(({ id, name }) => [path(id), name]),
      path(ruleset.id),
    ),
    h(
      "div",
      { class: "cards" },
      ruleset.cards.map((each) => card(each, () => adopt(each))),
    ),
  ];
}

/** @param {Page} page */
export default async function career(page) {
  const [first, second] = page.parts;
  const making = first === "adopt" || first === "build";
  if (first && !making) {
    const { character } = await page.client.request("character.get", { character: first });
    return second === "level" && character.can_level
      ? builder(page, character)
      : characterScreen(page, character);
  }
  const { characters, limit, full } = await page.client.request("character.list");
  if (making && !full) return first === "adopt" ? adoption(page) : builder(page);
  const tiles = characters.map((each) =>
    h(
      "a",
      { class: "panel stack tile", href: `#/career/${each.uid}` },
      h("h2", null, each.name),
      standing(each),
    ),
  );
  return [
    frame(
      "/career",
      "Your characters",
      `They gain levels and Rank, and carry what you buy. You have ${characters.length} of ${limit}.`,
      !full && linkButton("New character", "/career/adopt", "primary"),
    ),
    full && h("p", { class: "problem" }, full),
    tiles.length
      ? h("div", { class: "grid wide" }, tiles)
      : empty("You have no character yet. Until then, the house lends you its Cards."),
  ];
}
