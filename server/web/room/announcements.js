// A Game Master's words and dice are shown over the page, since a phone has the log out of sight.

/** @import { GameEvent } from "/sdk/index.js" */
import { h } from "../dom.js";
import { button, notice } from "../ui.js";

const [LEAST_SECONDS, CHARACTERS_A_SECOND, MOST_SHOWN] = [8, 12, 3];

/** @param {import("/sdk/index.js").GameEvent} event */
export function announce(event) {
  const said = event.type === "narration" && event.by ? event : undefined;
  if (!said && event.type !== "roll") return;
  const close = button("×", () => line.remove(), { class: "small", "aria-label": "Dismiss" });
  const words = h("span", { tabindex: 0 }, said && h("b", null, `${said.title}: `), event.text);
  const seconds = LEAST_SECONDS + event.text.length / CHARACTERS_A_SECOND;
  const line = notice([words, close], said?.to ? "narrated whispered" : "narrated", seconds);
  for (const old of [...document.querySelectorAll(".narrated")].slice(0, -MOST_SHOWN)) old.remove();
}
