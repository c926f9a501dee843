// Which lessons a player has done in this browser, and the offer of the first.

/** @import { Page } from "./navigation.js" */
import { h } from "./dom.js";
import { go } from "./navigation.js";
import { recall, remember } from "./storage.js";
import { button } from "./ui.js";

/** @param {string} player */
const keyOf = (player) => `lessons-done.${player}`;

/** @param {string} player */
export const lessonsDone = (player) => recall(keyOf(player))?.split(" ").filter(Boolean) ?? [];

/** With no lesson, it only ends the offer. @param {string} player @param {string[]} lessons */
export const noteLesson = (player, ...lessons) =>
  remember(keyOf(player), ` ${[...new Set([...lessonsDone(player), ...lessons])].join(" ")}`);

/** The one after this, or the first. @param {Page} page @param {string} [after] */
export function nextLesson({ client, catalog }, after) {
  const names = catalog.modes.find(({ id }) => id === "lesson")?.choices.lesson.values ?? {};
  const lesson = Object.keys(names)[Object.keys(names).indexOf(after ?? "") + 1];
  const begin = async () =>
    go(`/room/${(await client.createRoom("lesson", { choices: { lesson }, private: true })).id}`);
  return lesson ? { name: names[lesson], begin } : undefined;
}

/** For one who has neither played nor skipped it. @param {Page} page */
export async function lessonOffer(page) {
  const [{ client }, first] = [page, nextLesson(page)];
  if (!first || recall(keyOf(client.player)) !== null) return null;
  if (Object.keys((await client.request("profile.get")).modes).length) return null;
  const skip = () => {
    noteLesson(client.player);
    offer.remove();
  };
  const offer = h(
    "div",
    { class: "row keep" },
    h("span", null, "New here? The first lesson takes two minutes."),
    button(first.name, first.begin, { class: "primary small" }),
    button("Skip the lessons", skip, { class: "small" }),
  );
  return offer;
}
