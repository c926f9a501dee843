// What a player has found in stories, to be read again, and their recent runs.

/** @import { SeasonFinds } from "/sdk/index.js" */
import { frame } from "../career/frame.js";
import { counted, h, titled } from "../dom.js";
import { empty, linkButton, panel, when } from "../ui.js";

/** @param {SeasonFinds} season */
function shelf({ title, found, texts, unfound }) {
  const kinds = Object.entries(found).map(([kind, names]) => [
    h("h3", { class: "eyebrow" }, titled(kind)),
    Object.entries(names).map(([key, name]) =>
      texts[kind][key]
        ? h(
            "details",
            { class: "find" },
            h("summary", null, name),
            h("p", { class: "prose" }, texts[kind][key]),
          )
        : h("p", null, name),
    ),
  ]);
  const left = Object.entries(unfound ?? {}).filter(([, count]) => count);
  const count = Object.values(found).flatMap(Object.keys).length;
  const all = left.reduce((sum, [, more]) => sum + more, count);
  const still = left.map(([kind, more]) => `${titled(kind)} ${more}`).join(", ");
  const share = unfound && [
    h("progress", { max: all, value: count, "aria-label": `Found in ${title}` }),
    h("small", null, `${count} of ${all} found. `, still && `Still unfound: ${still}.`),
  ];
  return panel(title, share, kinds);
}

/** @param {import("../navigation.js").Page} page */
export default async function discoveries({ client }) {
  const [{ runs, escapes, seasons }, { matches }] = await Promise.all([
    client.request("season.discoveries"),
    client.request("history.list", { limit: 100 }),
  ]);
  const recent = matches
    .filter(({ mode }) => mode === "sole-survivor")
    .map(({ room, text, ended }) =>
      h(
        "li",
        null,
        h("div", null, text, h("br"), h("small", null, when(ended))),
        linkButton("Recap", `/recap/${room}`, "small"),
      ),
    );
  const shelves = [
    ...Object.values(seasons).map(shelf),
    recent.length > 0 && panel("Recent runs", h("ul", { class: "list" }, recent)),
  ];
  return [
    frame("/discoveries", "Discoveries", `${counted(runs, "run")}, ${counted(escapes, "escape")}.`),
    runs
      ? h("div", { class: "columns" }, shelves)
      : empty("What you find in Sole Survivor is kept here."),
  ];
}
