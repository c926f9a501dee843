// The buttons of an event. The server lists what this viewer may do, and how to ask for it.

/** @import { Action, ActionInput, Client, Json, RulingEffects } from "/sdk/index.js" */
import { Disconnected, Refused } from "/sdk/index.js";
import { offline } from "../connection-status.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { button, confirm, dialog, field, form, notice, select } from "../ui.js";
import { importRoster } from "./roster.js";

/**
 * @param {Client} client @param {Action[]} actions
 * @param {() => Promise<void>} changed It is called after each change.
 */
export function actionButtons(client, actions, changed, size = "") {
  return actions.map((action) => {
    const { label, request, fields, inputs, tone, warning } = action;
    const send = async (/** @type {Json} */ values) => {
      const reply = await perform(client, action, { ...fields, ...typed(inputs, values) });
      if (reply?.event && reply.event !== fields.event) go(`/events/${reply.event}/console`);
      else if (reply) await changed();
    };
    const press = async () => {
      if (request === "event.import") return importRoster(client, action, changed);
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

/**
 * Gives no reply if the person thinks better of it.
 * @param {Client} client @param {Action} action @param {Json} asked @returns {Promise<Json | undefined>}
 */
async function perform(client, action, asked) {
  if (offline) throw new Disconnected("The server cannot be reached, so nothing was done.");
  const reply = await client.request(action.request, asked);
  if (!reply.confirm || reply.applied) return reply;
  if (!(await confirmEffects(action, /** @type {RulingEffects} */ (reply)))) return;
  try {
    return await client.request(action.request, { ...asked, confirm: reply.confirm });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "conflict")) throw error;
    notice("Something has changed meanwhile. This is what it would do now.", "bad");
    return perform(client, action, asked);
  }
}

/** @param {ActionInput} input */
function control({ field: name, label, kind, required, hint, value, choices = {} }) {
  if (kind === "choice") return field(label, select(name, Object.entries(choices)), hint);
  const type = kind === "time" ? "datetime-local" : kind;
  return field(label, h("input", { name, type, required, value, autocomplete: "off" }), hint);
}

/** A form's values, as a request takes them. @param {ActionInput[]} inputs @param {Json} values */
function typed(inputs, values) {
  /** @type {Json} */
  const fields = {};
  for (const { field, kind, required } of inputs) {
    const value = values[field];
    if (kind === "number") fields[field] = Number(value);
    else if (required || value.trim()) fields[field] = value;
  }
  return fields;
}

/** @param {Action} action @param {RulingEffects} effects */
function confirmEffects({ request }, { matches, places, prizes, remarks }) {
  const lines = [
    ...remarks,
    ...matches.map(
      (m) => `${m.id}, ${m.text}: ${m.played ? "its games are undone" : "it is drawn again"}.`,
    ),
    ...prizes.map((p) => `${p.name}'s prize goes from ${p.before} to ${p.after}.`),
    ...places.map((p) => `${p.name} moves from place ${p.before} to ${p.after}.`),
  ];
  const starting = request === "event.start";
  if (starting)
    lines.push(
      `${remarks[0]?.startsWith("Dropped") ? "The dropped are told" : "Nobody is dropped"}. The first matches are called at once, and the draw is final.`,
    );
  const text = lines.length
    ? lines.map((line) => [line, h("br")])
    : "No other match and no prize depends on it.";
  return confirm(starting ? "Start now?" : "What this changes", text, "Go ahead");
}
