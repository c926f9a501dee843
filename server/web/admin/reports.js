// Players' reports, each with the chat in question.

/** @import { Client, Report } from "/sdk/index.js" */
import { fill, h } from "../dom.js";
import { moderate } from "../moderation.js";
import { redraw } from "../navigation.js";
import { button, empty, linkButton, panel, when } from "../ui.js";
import { playerLink } from "./players.js";

/** @param {Client} client @param {Report} entry */
function card(client, entry) {
  const { report, player, reporter, reason, at, lines, outcome } = entry;
  const close = async (/** @type {string} */ outcome) => {
    await client.request("admin.close_report", { report, outcome });
    await redraw();
  };
  const said = lines.map((line) =>
    h(
      "p",
      { class: line.player === player ? "accused" : "muted" },
      h("small", null, `${new Date(line.at).toLocaleTimeString()} [${line.channel}] `),
      h("b", null, line.name),
      " ",
      h("bdi", null, line.text),
    ),
  );
  return panel(
    [playerLink(entry), h("small", null, ", reported by ", playerLink(reporter), `, ${when(at)}`)],
    h("p", null, h("bdi", null, reason)),
    said.length
      ? h("div", { class: "quoted" }, said)
      : h("small", null, "There was no recent chat between them."),
    outcome
      ? h("p", { class: "muted" }, `Closed by ${outcome}`)
      : h(
          "div",
          { class: "row" },
          button("Moderate", () => moderate(client, entry, close), {
            class: "primary",
            "data-key": `act ${report}`,
          }),
          button("Close, with no action", () => close("No action"), {
            "data-key": `close ${report}`,
          }),
        ),
  );
}

/** @param {Client} client @param {boolean} closed */
export async function reportList(client, closed) {
  const [cards, more] = [h("div", { class: "stack" }), h("div")];
  /** @param {string} [after] */
  const grow = async (after) => {
    const { reports, next } = await client.request("admin.reports", { closed, after });
    cards.append(...reports.map((each) => card(client, each)));
    fill(more, next && button("Show more", () => grow(next)));
  };
  await grow();
  return [
    cards.firstChild
      ? [cards, more]
      : empty(closed ? "None has been closed." : "No report is open."),
    h(
      "div",
      { class: "row" },
      closed ? linkButton("Open reports", "/admin") : linkButton("Closed reports", "/admin?closed"),
    ),
  ];
}
