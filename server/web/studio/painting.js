// A season's encounters in the Game Master's editor. A save changes only what was painted.

/** @import { Json } from "/sdk/index.js" */
/** @import { Link } from "./link.js" */
import { fill, h } from "../dom.js";
import { Editor } from "../encounters/editor.js";
import { blank, editable, fileOf, needs } from "../encounters/model.js";
import { badge, button, confirm, dialog, field, form, heading, notice, panel } from "../ui.js";

/** @param {import("../encounters/model.js").Encounter} encounter @returns {Json} */
const dataOf = (encounter) => JSON.parse(fileOf(encounter)).encounters.encounter;

/** @param {Link} link @param {string} key @param {boolean} isNew @param {() => void} close */
async function editorFor(link, key, isNew, close) {
  const { data, monsters } = await link.ask("encounter", { key: isNew ? null : key });
  const first = data ? editable(structuredClone(data)) : blank();
  let [base, opened, unsaved] = [data, dataOf(first), isNew];
  const [state, wanted] = [h("span"), h("p", { class: "problem" })];
  const editor = new Editor(first, () => {
    unsaved = true;
    fill(state, badge("Not saved", "gold"));
    fill(wanted, needs({ ...editor.encounter, name: key }).join(" "));
  });
  editor.offer(monsters);
  const leaving = new AbortController();
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault(), leaving);
  const save = async () => {
    const painted = dataOf(editor.encounter);
    const { file, data: saved } = await link.ask("paint", { key, base, opened, painted });
    [base, opened, unsaved] = [saved, painted, false];
    fill(state, badge(`Saved in ${file}`, "good"));
    if (isNew) notice(`Use it with fight: {encounter: ${key}, won: …}`);
  };
  const leave = async () => {
    if (unsaved && !(await confirm("Leave it unsaved?", "What you have painted is lost.", "Leave")))
      return;
    leaving.abort();
    close();
  };
  return [
    heading(
      `Encounter: ${key}`,
      state,
      button("Undo", () => editor.undo(), { "data-repeatable": true }),
      button("Save", save, { class: "primary" }),
      button("Back to the story", leave),
    ),
    h(
      "div",
      { class: "preparing" },
      panel(null, editor.painter.element),
      h(
        "div",
        { class: "stack" },
        panel(null, editor.about, wanted),
        panel("On the map", editor.roster),
      ),
    ),
  ];
}

/** @param {Link} link @param {(content: import("../dom.js").Child) => void} show With null, the story again. */
export function showEncounters(link, show) {
  /** @param {string} key @param {boolean} isNew */
  const open = async (key, isNew) => {
    show(await editorFor(link, key, isNew, () => show(null)));
    box.close();
  };
  /** @type {string[]} */
  const keys = link.shown.season.encounters;
  const id = h("input", {
    name: "key",
    required: true,
    maxlength: 48,
    pattern: "[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}_\\-]*",
  });
  const box = dialog(
    "Paint an encounter",
    h(
      "div",
      { class: "row" },
      keys.map((key) => button(key, () => open(key, false))),
    ),
    form(
      "Make a new one",
      ({ key }) => open(key, !keys.includes(key)),
      field("Its id", id, "Letters, digits and dashes."),
    ),
  );
}
