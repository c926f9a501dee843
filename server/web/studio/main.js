// The studio's page.

import { loadCatalog } from "../catalog.js";
import { byId, fill, h } from "../dom.js";
import { Glossary } from "../glossary.js";
import { guardAgainstRepeats } from "../repeat-guard.js";
import { doomClock, sidebar } from "../story/sidebar.js";
import { button, complain, dialog, field, form, notice, panel } from "../ui.js";
import { showJump } from "./jump.js";
import { Link } from "./link.js";
import { StoryMap } from "./map.js";
import { showEncounters } from "./painting.js";
import { Player } from "./player.js";
import { problemList, status } from "./problems.js";
import { stateFields } from "./state.js";

const catalog = await loadCatalog();
const link = new Link(draw);
const [player, map] = [new Player(link), new StoryMap(link)];
const [title, badges, problems] = [
  h("h1", null, "Studio"),
  h("div", { class: "row", role: "status" }),
  h("div"),
];
const [state, party, painting] = [1, 2, 3].map(() => h("div", { class: "stack" }));
const back = button("Step back", () => link.ask("back"), {
  class: "small",
  "data-repeatable": true,
});
const tools = h(
  "div",
  { class: "row", hidden: true },
  back,
  button("New run", () => showJump(link), { class: "small" }),
  button("Keep as a test", showTest, { class: "small" }),
  button("Encounters", () => showEncounters(link, paint), { class: "small" }),
  button("Publish", showPublish, { class: "small primary" }),
);
const desk = h(
  "div",
  { class: "desk", hidden: true },
  player.element,
  panel("The map", map.element),
  h(
    "div",
    { class: "margin stack", tabindex: 0, role: "group", "aria-label": "The run's state" },
    panel("Variables and unlocks", state),
    party,
  ),
);
const story = h(
  "div",
  { class: "stack" },
  h("header", { class: "row apart" }, h("div", { class: "row" }, title, badges), tools),
  problems,
  desk,
);
fill(byId("screen"), story, painting);
guardAgainstRepeats();

/** @param {import("../dom.js").Child} content */
function paint(content) {
  story.hidden = !!content;
  fill(painting, content);
  if (!content) draw("run");
}

/** @param {string} part */
function draw(part) {
  const { season, run } = link.shown;
  fill(badges, status(link));
  if (part === "problems") fill(problems, problemList(link));
  if (!season || !run) return;
  tools.hidden = desk.hidden = false;
  if (part === "run" || part === "survey") map.draw();
  if (part !== "run") return;
  document.title = `${(title.textContent = season.title)} · Studio`;
  back.disabled = !run.can_go_back;
  player.draw(new Glossary(catalog, season.ruleset));
  const opened = [...state.querySelectorAll("details")].map(({ open }) => open);
  const take = (/** @type {object} */ step) =>
    link.ask("take", { prompt: run.id, step }).catch((error) => (complain(error), draw("run")));
  fill(state, stateFields(season, run, Object.keys(run.view.seats), take));
  state.querySelectorAll("details").forEach((each, n) => (each.open = opened[n]));
  fill(
    party,
    doomClock(run.view.story.doom),
    sidebar(run.view, run.eyes, (eyes) =>
      link.ask("look", { eyes: Number(eyes.slice(1)), helped: run.helped }),
    ),
  );
}

async function showTest() {
  const text = h(
    "textarea",
    { readonly: true, rows: 14, class: "listing" },
    (await link.ask("test")).text,
  );
  const hint =
    "Save it as tests.yaml in the season's folder, or add it to that file. Then say what must hold, with steps such as {expect: has rope}.";
  dialog("This run as a test", field("The test", text, hint));
  text.select();
}

function showPublish() {
  const { server, season } = link.shown;
  const publish = async (/** @type {{url: string, token: string}} */ fields) => {
    const { season: id, version } = await link.ask("publish", fields);
    notice(`Published ${id}, version ${version}.`);
    box.close();
  };
  const hint = server.has_token
    ? "Leave it empty to use TRIALMASTER_TOKEN, with the address above."
    : "The server's operator makes one.";
  const box = dialog(
    `Publish version ${season.version}`,
    form(
      "Publish",
      publish,
      field("Server", h("input", { name: "url", required: true, value: server.url })),
      field(
        "Author's token",
        h("input", { name: "token", type: "password", autocomplete: "off" }),
        hint,
      ),
    ),
  );
}
