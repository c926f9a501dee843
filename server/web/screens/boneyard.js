/** @import { Page } from "../navigation.js" */
import { clock } from "../alerts.js";
import { frame } from "../career/frame.js";
import { h, titled } from "../dom.js";
import { redraw } from "../navigation.js";
import { badge, button, empty, notice, points } from "../ui.js";

/** @param {Page} page */
export default async function boneyard({ client, signal }) {
  const entries = (await client.request("boneyard.list")).entries;
  const graves = entries.map(({ entry, name, kind, state, seconds_left: left, ways }) => {
    const choices = ways.map(({ way, label, price, currency, character }) => {
      const recover = async () => {
        await client.request("boneyard.recover", { entry, way, character });
        notice(`${name} is back.`);
        await redraw();
      };
      return button(
        [label, currency && price ? points(price, currency) : badge("Free", "good")],
        recover,
      );
    });
    if (left) {
      const timer = setTimeout(redraw, (left + 1) * 1000);
      signal.addEventListener("abort", () => clearTimeout(timer));
    }
    return h(
      "article",
      { class: "panel stack grave" },
      h("p", { class: "eyebrow" }, kind),
      h("h2", null, name),
      h("p", null, badge(titled(state), "bad")),
      left !== null &&
        left > 0 &&
        h("p", { class: "muted" }, "Rises unaided in ", clock(Date.now() + left * 1000)),
      choices,
    );
  });
  return [
    frame(
      "/boneyard",
      "The Boneyard",
      "The fallen, the broken and the spent lie here. All of it can come back.",
    ),
    graves.length ? h("div", { class: "grid" }, graves) : empty("Nothing of yours lies here."),
  ];
}
