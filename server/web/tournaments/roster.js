// Importing a roster: what was read, a picker for each column, and what would change.

/** @import { Action, Client, EventImportRequest, RosterColumn, RosterPreview } from "/sdk/index.js" */
import { Refused } from "/sdk/index.js";
import { counted, fill, h, titled } from "../dom.js";
import { badge, button, dialog, explain, field, notice, select, waiting } from "../ui.js";

/** @typedef {Omit<EventImportRequest, "id" | "type">} ImportRoster */

const MAX_BYTES = 500_000;
/** @type {[RosterColumn, string][]} */
const COLUMNS = [
  ["", "Leave out"],
  ["name", "Name"],
  ["first", "First name"],
  ["last", "Last name"],
  ["team", "Team"],
  ["role", "Role"],
  ["seed", "Seed"],
  ["account", "Account"],
];
/** @type {[string, string][]} */
const ENCODINGS = [
  ["cp1252", "Western European"],
  ["cp1250", "Central European"],
  ["cp1251", "Cyrillic"],
  ["cp1253", "Greek"],
  ["cp1254", "Turkish"],
  ["cp1257", "Baltic"],
  ["mac-roman", "Older Mac"],
  ["cp850", "MS-DOS"],
  ["cp932", "Japanese"],
  ["gb18030", "Chinese"],
  ["cp949", "Korean"],
];
const TONES = { added: "good", changed: "gold", skipped: "" };

/** @param {File} file */
async function base64Of(file) {
  if (file.size > MAX_BYTES)
    throw new Refused("bad_request", `A roster has at most ${MAX_BYTES / 1000} kB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Client} client @param {Action} action @param {() => Promise<void>} changed */
export function importRoster(client, { label, fields: { event }, inputs: [input] }, changed) {
  const shown = h("div", { class: "stack", "aria-live": "polite" });
  const chooser = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods" });
  let turns = 0;

  /** @param {ImportRoster | Promise<ImportRoster>} coming */
  async function preview(coming) {
    const turn = ++turns;
    if (!shown.querySelector("select")) fill(shown, waiting());
    shown.querySelector(".primary")?.setAttribute("disabled", "");
    try {
      const asked = await coming;
      const read = await client.request("event.read_roster", asked);
      if (turn === turns)
        fill(shown, pickers(asked, read, preview), outcome(read), go(asked, read));
    } catch (error) {
      if (turn === turns) fill(shown, h("p", { class: "problem" }, explain(error)));
    }
  }

  /** @param {ImportRoster} asked @param {RosterPreview} read */
  function go(asked, { problem, lines, sheet }) {
    const send = async () => {
      await client.request("event.import", { ...asked, sheet: sheet || null });
      box.close();
      notice("Imported. New players' claim links are below the entrants.");
      await changed();
    };
    const disabled = !!problem || lines.every(({ outcome }) => outcome === "skipped");
    return button("Import", send, { class: "primary", disabled });
  }

  // The same file can then be chosen again, once it has been corrected.
  chooser.addEventListener("click", () => (chooser.value = ""));
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) preview(base64Of(file).then((file) => ({ event: String(event), file })));
  });
  const box = dialog(label, field(input.label, chooser, input.hint), shown);
  box.classList.add("roster");
}

/** @param {ImportRoster} asked @param {RosterPreview} read @param {(asked: ImportRoster) => unknown} preview */
function pickers(asked, { encoding, sheets, sheet, headings, sample, columns, problem }, preview) {
  const headed = !asked.no_headings;
  const picks = headings.map((_, n) => select(`column-${n}`, COLUMNS, columns[n] ?? ""));
  const picked = () => /** @type {RosterColumn[]} */ (picks.map(({ value }) => value));
  for (const pick of picks) {
    pick.dataset.key = pick.name;
    pick.addEventListener("change", () => {
      for (const other of picks) if (other !== pick && other.value === pick.value) other.value = "";
      preview({ ...asked, columns: picked() });
    });
  }
  const sheetPick = select(
    "sheet",
    sheets.map((name) => [name, name]),
    sheet,
  );
  sheetPick.addEventListener("change", () =>
    preview({ event: asked.event, file: asked.file, sheet: sheetPick.value }),
  );
  const alphabet = select("encoding", ENCODINGS, encoding);
  alphabet.addEventListener("change", () => preview({ ...asked, encoding: alphabet.value }));
  const onchange = () => preview({ ...asked, columns: picked(), no_headings: headed });
  /** @param {number} n */
  const examples = (n) => [...(headed ? [] : [headings]), ...sample].flatMap((row) => row[n] || []);
  return [
    encoding && field("Alphabet", alphabet, "Change it if the names look wrong."),
    sheets.length > 1 && field("Sheet", sheetPick),
    h(
      "div",
      { class: "pickers" },
      picks.map((pick, n) =>
        field((headed && headings[n]) || `Column ${n + 1}`, pick, examples(n).join(", ")),
      ),
    ),
    field("The first row is headings", h("input", { type: "checkbox", checked: headed, onchange })),
    problem.includes("confirm the columns") &&
      button("The columns are right", () => preview({ ...asked, columns: picked() })),
  ];
}

/** @param {RosterPreview} read */
function outcome({ problem, lines, notes }) {
  if (problem) return h("p", { class: "problem" }, problem);
  const count = (/** @type {string} */ kind) =>
    lines.filter((line) => line.outcome === kind).length;
  const rows = lines.map(({ line, name, outcome, text }) =>
    h(
      "li",
      null,
      h(
        "span",
        null,
        h("small", null, `${line} `),
        h("b", null, name),
        " ",
        h("small", null, text),
      ),
      badge(titled(outcome), TONES[outcome]),
    ),
  );
  return [
    h(
      "h3",
      null,
      `${counted(count("added"), "player")} to add, ${count("changed")} to change, ${count("skipped")} to skip`,
    ),
    notes.map((note) => h("small", null, note)),
    h("ul", { class: "list scrolling", tabindex: 0, "aria-label": "Rows" }, rows),
  ];
}
