import { frame } from "../career/frame.js";
import { counted, h, titled } from "../dom.js";
import { badge, empty, panel } from "../ui.js";

/** @param {import("../navigation.js").Page} page */
export default async function discoveries({ client }) {
  const { runs, escapes, seasons } = await client.request("season.discoveries");
  const shelves = Object.values(seasons).map(({ title, found }) =>
    panel(
      title,
      Object.entries(found)
        .filter(([, names]) => Object.keys(names).length)
        .map(([kind, names]) =>
          h(
            "div",
            { class: "row" },
            h("span", { class: "eyebrow" }, titled(kind)),
            Object.values(names).map((name) => badge(name)),
          ),
        ),
    ),
  );
  return [
    frame("/discoveries", "Stories", `${counted(runs, "run")}, ${counted(escapes, "escape")}.`),
    shelves.length
      ? h("div", { class: "columns" }, shelves)
      : empty("What you find in Sole Survivor is kept here."),
  ];
}
