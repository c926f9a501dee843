// `#/ladders`: each Trial Master's opponents, in order.

/** @import { Opponent } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { frame } from "../career/frame.js";
import { nameIn } from "../catalog.js";
import { h } from "../dom.js";
import { challenge, readProgress } from "../progress/play.js";
import { badge, button, panel, points } from "../ui.js";

/** @param {Page} page @param {Opponent} opponent */
function rung(page, opponent) {
  const { id, name, says, mode, level, prize, currency, state } = opponent;
  const fight = {
    class: ["small", state === "open" && "primary"],
    "aria-label": `Fight ${name}`,
    "data-key": id,
  };
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("b", null, name, " "),
      state === "beaten" && badge("Beaten", "good"),
      h("br"),
      h(
        "small",
        null,
        `${nameIn(page.catalog.modes, mode)}, level ${level}`,
        state !== "beaten" && [" · ", points(prize, currency)],
      ),
      state === "open" && h("p", { class: "says" }, says),
    ),
    state !== "locked" && button("Fight", () => challenge(page, opponent), fight),
  );
}

/** @param {Page} page */
export default async function ladders(page) {
  const { opponents } = await readProgress(page);
  const rows = page.catalog.masters.map(({ id, name, section }) =>
    panel(
      section,
      h("small", null, `Set by ${name}`),
      h(
        "ol",
        { class: "list" },
        opponents.filter(({ master }) => master === id).map((each) => rung(page, each)),
      ),
    ),
  );
  return [
    frame("/ladders", "Ladders", "Beat one to meet the next. Each first win has a prize."),
    h("div", { class: "columns" }, rows),
  ];
}
