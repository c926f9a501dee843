// `#/prepare/ID` edits one's own encounter, or a copy of a shipped one. With no id it is a new one.

/** @import { Page } from "../navigation.js" */
import { Refused } from "/sdk/index.js";
import { counted, fill, h } from "../dom.js";
import { Editor } from "../encounters/editor.js";
import { selectField } from "../encounters/inputs.js";
import { exportFile, showRun } from "../encounters/library.js";
import { blank, editable, fileOf, needs } from "../encounters/model.js";
import { redraw } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { badge, button, complain, confirm, explain, heading, notice, panel } from "../ui.js";

const CHECK_AFTER_MS = 600;
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

/** @param {Page} page */
export default async function prepare(page) {
  const { client, catalog, parts, signal } = page;
  let id = parts[0]?.startsWith("own:") ? parts[0] : undefined;
  // What is not saved yet is kept in the browser, so that a reload or a wrong turn loses nothing.
  const draftKey = () => `encounter.${client.player}.${id ?? parts[0] ?? ""}`;
  const stored = parts[0] && (await client.request("encounter.get", { encounter: parts[0] })).data;
  const draft = recall(draftKey());
  const [problems, chance, state] = [
    h("div", { role: "status" }),
    h("p", { role: "status" }),
    h("span", { class: "row saved-state" }),
  ];
  let [ruleset, seats, timer] = [catalog.rulesets[0].id, 4, 0];

  const check = async () => {
    const text = fileOf(editor.encounter);
    const own = needs(editor.encounter);
    const found = own.length ? undefined : await client.request("encounter.check", { text });
    const lines = found?.problems.map(({ message }) => message.replaceAll("`", "")) ?? own;
    if (text === fileOf(editor.encounter))
      fill(
        problems,
        [...new Set(lines)].map((line) => h("p", { class: "problem" }, line)),
      );
    return { text, lines, rulesets: found?.rulesets ?? [] };
  };
  const checkSoon = () => {
    clearTimeout(timer);
    const report = (/** @type {unknown} */ error) =>
      fill(problems, h("p", { class: "problem" }, explain(error)));
    timer = setTimeout(() => signal.aborted || check().catch(report), CHECK_AFTER_MS);
  };
  const sound = async () => {
    const checked = await check();
    if (!checked.rulesets.length) throw new Refused("bad_request", checked.lines.join(" "));
    return checked;
  };
  const showUnsaved = () => {
    const discard = async () => {
      if (!(await confirm("Discard your changes?", "All since the last save is lost.", "Discard")))
        return;
      remember(draftKey(), null);
      await redraw();
    };
    fill(state, badge("Not saved", "gold"), button("Discard", discard, { class: "quiet small" }));
  };
  const editor = new Editor(draft ? JSON.parse(draft) : stored ? editable(stored) : blank(), () => {
    remember(draftKey(), JSON.stringify(editor.encounter));
    showUnsaved();
    chance.classList.add("stale");
    checkSoon();
  });
  const save = async () => {
    const { text, rulesets } = await sound();
    const { encounter } = await client.request("encounter.save", { text, encounter: id });
    remember(draftKey(), null);
    id = encounter;
    if (!signal.aborted) history.replaceState(null, "", `#/prepare/${id}`);
    if (text === fileOf(editor.encounter)) fill(state, badge("Saved", "good"));
    else remember(draftKey(), JSON.stringify(editor.encounter));
    return { encounter, rulesets, name: editor.encounter.name };
  };
  const measure = async () => {
    const [{ text }, party] = [await sound(), seats];
    chance.classList.remove("stale");
    fill(chance, "The bots are playing it…");
    try {
      const found = await client.request("encounter.measure", { text, ruleset, seats: party });
      fill(
        chance,
        h("b", null, `${Math.round((100 * found.won) / found.matches)}% for a party of ${party}.`),
        ` Bots with house Cards won ${found.won} of ${counted(found.matches, "fight")}, so it lies between ${found.least} and ${found.most}%.`,
        ` The median fight took ${counted(found.median_rounds, "round")}.`,
      );
    } catch (error) {
      fill(chance, explain(error));
    }
  };
  /** @param {string} chosen */
  const useRules = async (chosen) => {
    ruleset = chosen;
    chance.classList.add("stale");
    editor.offer((await client.request("encounter.parts", { ruleset })).monsters);
  };

  const { rulesets } = await check();
  await useRules(rulesets.includes(ruleset) ? ruleset : (rulesets[0] ?? ruleset));
  if (draft) showUnsaved();
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea");
    if (
      event.key === "z" &&
      (event.ctrlKey || event.metaKey) &&
      !typing &&
      !document.querySelector("dialog[open]")
    )
      editor.undo();
  };
  addEventListener("keydown", onkeydown, { signal });
  return [
    heading(
      "Prepare a fight",
      state,
      button("Undo", () => editor.undo(), { "data-repeatable": true }),
      button("Export", async () => exportFile(client, (await save()).encounter)),
      button("Save", () => save().then(({ name }) => notice(`${name} is in your library.`))),
      button("Save and run", async () => showRun(page, await save(), ruleset), {
        class: "primary",
      }),
    ),
    h(
      "div",
      { class: "preparing" },
      panel(null, editor.painter.element),
      h(
        "div",
        { class: "stack" },
        panel(null, editor.about, problems),
        panel("On the map", editor.roster),
        panel(
          "The party’s chance",
          h(
            "div",
            { class: "pairs" },
            selectField(
              "Rules",
              catalog.rulesets.map((each) => [each.id, each.name]),
              ruleset,
              (chosen) => useRules(chosen).catch(complain),
            ),
            selectField(
              "Players",
              SIZES.map((size) => [size, String(size)]),
              seats,
              (chosen) => (seats = Number(chosen)),
            ),
          ),
          button("Let the bots try it", measure),
          chance,
        ),
      ),
    ),
  ];
}
