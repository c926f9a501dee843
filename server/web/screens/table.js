// The Game Master's desk: one's own encounters, the shipped ones, and hosting a season.

/** @import { Page } from "../navigation.js" */
import { freshCatalog } from "../catalog.js";
import { fill, h } from "../dom.js";
import {
  clockField,
  exportFile,
  importFile,
  openTable,
  shippedEncounters,
  showRun,
} from "../encounters/library.js";
import {
  button,
  complain,
  confirm,
  empty,
  field,
  form,
  heading,
  linkButton,
  notice,
  panel,
  select,
  when,
} from "../ui.js";

/** @param {string} name @param {import("../dom.js").Child} text @param {import("../dom.js").Child[]} actions */
const line = (name, text, ...actions) =>
  h(
    "li",
    null,
    h("div", null, h("b", null, name), h("br"), h("small", null, text)),
    h("div", { class: "row end" }, actions),
  );

/** @param {string} verb @param {string} name @param {() => unknown} action */
const tool = (verb, name, action, kind = "") =>
  button(verb, action, { class: ["small", kind], "aria-label": `${verb}: ${name}` });

/** @param {Page} page */
function seasonPanel({ client, catalog: { seasons } }) {
  /** @param {Record<string, string>} values */
  const host = ({ season, pace }) => {
    const seats = seasons.find(({ id }) => id === season)?.seats.at(-1);
    return openTable(client, "sole-survivor", { season, pace, seats, game_master: true });
  };
  return panel(
    "Host a season",
    h(
      "p",
      { class: "muted" },
      "The story runs as usual. You narrate, whisper, pause and play the monsters.",
    ),
    form(
      "Host it",
      host,
      field(
        "Season",
        select(
          "season",
          seasons.map(({ id, title }) => [id, title]),
        ),
      ),
      clockField(),
    ),
  );
}

/** @param {Page} given */
export default async function tableScreen(given) {
  const { client } = given;
  const own = h("div");
  const refresh = async () => {
    const { encounters } = await client.request("encounter.list");
    const lines = encounters.map((each) => {
      const { encounter, name, saved } = each;
      const discard = async () => {
        if (!(await confirm(`Delete ${name}?`, "It cannot be brought back.", "Delete"))) return;
        await client.request("encounter.delete", { encounter });
        await refresh();
      };
      return line(
        name,
        `Saved ${when(saved)}`,
        tool("Run", name, () => showRun(page, each), "primary"),
        linkButton("Edit", `/prepare/${encounter}`, "small"),
        tool("Export", name, () => exportFile(client, encounter)),
        tool("Delete", name, discard, "quiet"),
      );
    });
    fill(
      own,
      lines.length
        ? h("ul", { class: "list encounters" }, lines)
        : empty("None yet. Prepare a fight, or copy a shipped one."),
    );
  };
  const [catalog, { rooms }] = await Promise.all([
    freshCatalog(),
    client.request("room.mine"),
    refresh(),
  ]);
  const page = { ...given, catalog };
  const onchange = async () => {
    const [file] = picker.files ?? [];
    try {
      if (file && !(await importFile(client, file))) notice(`${file.name} is in your library.`);
      await refresh();
    } catch (error) {
      complain(error);
    }
    picker.value = "";
  };
  const picker = h("input", { type: "file", hidden: true, onchange });
  const shipped = shippedEncounters(catalog).map((each) =>
    line(
      each.name,
      each.text,
      tool("Run", each.name, () => showRun(page, each)),
      linkButton("Copy", `/prepare/${each.encounter}`, "small"),
    ),
  );
  const tables = rooms
    .filter(({ game_master: master }) => master?.player === client.player)
    .map(({ room, title, players }) =>
      line(
        title,
        Object.values(players).join(", "),
        linkButton("Take it up", `/room/${room}`, "primary small"),
      ),
    );
  return [
    heading(
      "The Game Master’s table",
      "Prepare a fight and run it for your friends. It pays nothing, and no character can come to harm.",
      linkButton("Prepare a fight", "/prepare", "primary"),
      button("Import a file", () => picker.click()),
      picker,
    ),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        tables.length > 0 &&
          panel("Your open tables", h("ul", { class: "list encounters" }, tables)),
        panel("Your encounters", own),
        catalog.seasons.length > 0 && seasonPanel(page),
      ),
      panel("Shipped encounters", h("ul", { class: "list encounters" }, shipped)),
    ),
  ];
}
