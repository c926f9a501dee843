// `#/NAME/part?query` shows the screen that screens/NAME.js exports.

/** @import { Child } from "./dom.js" */
import { Disconnected } from "/sdk/index.js";
import { showActivity } from "./activity.js";
import { loadCatalog } from "./catalog.js";
import { isOutdated } from "./connection-status.js";
import { byId, fill, h } from "./dom.js";
import { onRedraw, setTitle } from "./navigation.js";
import { resume, session, showPurse } from "./session.js";
import { button, empty, explain, linkButton, waiting } from "./ui.js";

const SCREENS = new Set(
  `home play join room watch replay recap career vendor boneyard statement discoveries ladders
  account sign-in party leaderboards profile events leagues projector claim admin table prepare author`.split(
    /\s+/,
  ),
);
/** These open without a name, and without one get no `client`. */
const OPEN_TO_ALL = new Set("replay recap sign-in watch events leagues projector claim".split(" "));

let visit = new AbortController();
let prefetched = false;

/** The old screen stays in view until the new one is ready. */
async function redraw() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.slice(2).split("?");
  const [first, ...parts] = path.split("/");
  let name = first || "home";
  /** @type {Child} */
  let content;
  for (const box of document.querySelectorAll("dialog")) box.close();
  try {
    // A projector's tab must not take over from its organizer's.
    const [catalog] = await Promise.all([loadCatalog(), name !== "projector" && resume()]);
    if (!SCREENS.has(name)) content = trouble("There is no such page.");
    else {
      if (!session && !OPEN_TO_ALL.has(name)) name = "welcome";
      const screen = await load(name);
      if (signal.aborted) return;
      const page = { ...session, catalog, parts: parts.map(decodeURIComponent), signal };
      content = await screen.default({ ...page, query: new URLSearchParams(query) });
    }
  } catch (error) {
    if (!signal.aborted)
      content = trouble(
        explain(error),
        button("Try again", () => location.reload()),
      );
  }
  if (signal.aborted) return;
  const main = byId("screen");
  document.body.dataset.screen = name;
  fill(main, content);
  setTitle(main.querySelector("h1")?.textContent?.replace(/^Trialmaster$/, ""));
  if (!main.contains(document.activeElement)) {
    const wanted = /** @type {HTMLElement | null} */ (main.querySelector("[autofocus]"));
    (wanted ?? main).focus({ preventScroll: true });
  }
  showPurse();
  showActivity();
  // The next screen then opens at once, and also after an upgrade has replaced its files.
  if (!prefetched) setTimeout(() => Promise.allSettled([...SCREENS].map(importScreen)));
  prefetched = true;
}

/** @param {string} name */
const importScreen = (name) => import(`./screens/${name}.js`);

/** @param {string} name */
async function load(name) {
  try {
    return await importScreen(name);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    if (await isOutdated()) location.reload();
    throw new Disconnected("This screen could not be loaded.");
  }
}

/** @param {string} why @param {Child} [remedy] */
const trouble = (why, remedy) =>
  empty(
    h("h1", null, "The way is barred"),
    h("p", null, why),
    h("div", { class: "row" }, remedy, linkButton("Back to the Trials", "/", "primary")),
  );

onRedraw(redraw);

export function showScreen() {
  fill(byId("screen"), waiting());
  showActivity();
  scrollTo(0, 0);
  redraw();
}
