// The seasons that can be played here.

/** @import { SeasonEntry } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { freshCatalog } from "../catalog.js";
import { h } from "../dom.js";
import { showSetup } from "../room-settings.js";
import { button } from "../ui.js";

const LONGEST_PREMISE = 320;
const PLAIN_COVER = { path: "/web/art/wilds.svg", alt: "" };

/** @param {number} least @param {number} most */
const range = (least, most) => (least === most ? `${least}` : `${least} to ${most}`);

/** @param {Page} page @param {SeasonEntry} season */
function book(page, { id, title, text, author, seats, minutes, cover = PLAIN_COVER }) {
  const [least, most] = [Math.min(...seats), Math.max(...seats)];
  const cut = text.length > LONGEST_PREMISE;
  return h(
    "article",
    { class: "panel season" },
    h("img", { src: cover.path, alt: cover.alt, loading: "lazy" }),
    h("h3", null, title),
    h(
      "small",
      null,
      author && `By ${author} · `,
      `${range(least, most)} players · ${range(least * minutes, most * minutes)} minutes`,
    ),
    h(
      "p",
      { class: "blurb" },
      cut ? `${text.slice(0, LONGEST_PREMISE).replace(/\s\S*$/, "")}…` : text,
    ),
    button("Play", () => showSetup(page, "sole-survivor", id), {
      class: "small",
      "aria-label": `Play ${title}`,
    }),
  );
}

/** @param {Page} page */
export const shelf = async (page) => [
  h("h2", null, "Seasons of Sole Survivor"),
  h(
    "div",
    { class: "shelf" },
    (await freshCatalog()).seasons.map((season) => book(page, season)),
  ),
];
