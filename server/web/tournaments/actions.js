// The buttons of an event. The server lists what this viewer may do, and how to ask for it.

/** @import { Action, ActionInput, Client, Imported, Json, RulingEffects } from "/sdk/index.js" */
import { Refused } from "/sdk/index.js";
import { h } from "../dom.js";
import { button, confirm, dialog, field, form, notice, select } from "../ui.js";

const MAX_ROSTER_BYTES = 500_000;

/**
 * @param {Client} client @param {Action[]} actions
 * @param {() => Promise<void>} refresh It is called after each change.
 */
export function actionButtons(client, actions, refresh, size = "") {
  return actions.map((action) => {
    const { label, request, fields, inputs, tone, warning } = action;
    const send = async (/** @type {Json} */ values) => {
      const asked = { ...fields, ...(await typed(inputs, values)) };
      const reply = await client.request(request, asked);
      if (reply.confirm && (await confirmEffects(/** @type {RulingEffects} */ (reply))))
        await client.request(request, { ...asked, confirm: reply.confirm });
      await refresh();
      if ("imported" in reply) showImport(/** @type {Imported} */ (reply));
    };
    const press = async () => {
      if (!inputs.length)
        return (!warning || (await confirm(`${label}?`, warning, label))) && send({});
      const submit = async (/** @type {Json} */ values) => {
        await send(values);
        box.close();
      };
      const box = dialog(
        label,
        form(label, submit, inputs.map(control), warning && h("p", null, warning)),
      );
    };
    return button(label, press, {
      class: [size, tone !== "plain" && tone],
      "data-key": JSON.stringify([label, fields]),
    });
  });
}

/** @param {ActionInput} input */
function control({ field: name, label, kind, required, hint, value, choices = {} }) {
  if (kind === "choice") return field(label, select(name, Object.entries(choices)), hint);
  const accept = kind === "file" ? ".csv,.tsv,.txt" : null;
  const attributes = { name, type: kind, required, value, accept, autocomplete: "off" };
  return field(label, h("input", attributes), hint);
}

/** A form's values, as a request takes them. @param {ActionInput[]} inputs @param {Json} values */
async function typed(inputs, values) {
  /** @type {Json} */
  const fields = {};
  for (const { field, kind, required } of inputs) {
    const value = values[field];
    if (kind === "file") fields[field] = await textOf(value);
    else if (kind === "number") fields[field] = Number(value);
    else if (required || value.trim()) fields[field] = value;
  }
  return fields;
}

/** @param {File} file */
async function textOf(file) {
  if (file.size > MAX_ROSTER_BYTES)
    throw new Refused("bad_request", `A roster has at most ${MAX_ROSTER_BYTES} bytes.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refused("bad_request", "That is not UTF-8 text. Save it as CSV UTF-8.");
  }
}

/** @param {Imported} reply */
function showImport({ imported, notes }) {
  if (!notes.length) return notice(`Imported ${imported} players.`);
  dialog(
    `Imported ${imported} players`,
    notes.map((note) => h("p", null, note)),
  );
}

/** @param {RulingEffects} effects */
function confirmEffects({ matches, places, prizes }) {
  const lines = [
    ...matches.map(
      (m) => `${m.id}, ${m.text}: ${m.played ? "its games are undone" : "it is drawn again"}.`,
    ),
    ...places.map((p) => `${p.name} moves from place ${p.before} to ${p.after}.`),
    ...prizes.map((p) => `${p.name}'s prize goes from ${p.before} to ${p.after}.`),
  ];
  const text = lines.length
    ? lines.map((line) => [line, h("br")])
    : "No other match and no prize depends on it.";
  return confirm("What this changes", text, "Go ahead");
}
