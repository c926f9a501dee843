// The dialogs for reporting a player, and for an admin's sanctions.

/** @import { Client, NamedPlayer } from "/sdk/index.js" */
import { h } from "./dom.js";
import { dialog, field, form, notice, select } from "./ui.js";

/** @type {Record<string, string>} */
const DONE = { silence: "Silenced", kick: "Kicked", ban: "Banned", pardon: "Pardoned" };

/** @param {Client} client @param {NamedPlayer} whom @param {string} [room] */
export function report(client, { player, name }, room) {
  /** @param {Record<string, string>} values */
  const submit = async ({ reason }) => {
    await client.request("player.report", { player, reason, room });
    box.close();
    notice("The admins have your report.");
  };
  const reason = h("input", { name: "reason", required: true, maxlength: 200 });
  const hint = `The admins see this, with your recent chat with ${name}, who is not told.`;
  const box = dialog(
    `Report ${name}`,
    form("Send the report", submit, field("What happened", reason, hint)),
  );
}

/** @param {Client} client @param {NamedPlayer} whom @param {(done: string) => unknown} [after] */
export function moderate(client, { player, name }, after) {
  /** @param {Record<string, string>} values */
  const submit = async ({ act, reason, minutes }) => {
    await client.request(`admin.${act}`, {
      player,
      reason,
      minutes: Number(minutes) || undefined,
    });
    box.close();
    const done = `${DONE[act]} ${name}`;
    notice(`${done}.`);
    await after?.(done);
  };
  const acts = select("act", [
    ["silence", "Silence"],
    ["kick", "Kick"],
    ["ban", "Ban"],
    ["pardon", "Pardon"],
  ]);
  const spans = select("minutes", [
    [60, "An hour"],
    [1440, "A day"],
    [10080, "A week"],
    [0, "Until a pardon"],
  ]);
  const reason = h("input", { name: "reason", required: true, maxlength: 200 });
  acts.addEventListener("change", () => {
    reason.disabled = acts.value === "pardon";
    spans.disabled = reason.disabled || acts.value === "kick";
  });
  const fields = [field("Action", acts), field("For", spans), field("Reason", reason)];
  const box = dialog(`Moderate ${name}`, form("Apply", submit, fields));
}
