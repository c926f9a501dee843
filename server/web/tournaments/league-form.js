// The form that creates a league or changes it.

/** @import { Client, LeagueView } from "/sdk/index.js" */
import { Refused } from "/sdk/index.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { dialog, field, form } from "../ui.js";

const NEW = { name: "", points: [10, 7, 5, 4, 3, 3, 2, 2], others: 1 };

/** @param {Client} client @param {LeagueView} [present] */
export function leagueDialog(client, present) {
  const now = present ?? NEW;
  /** @param {Record<string, string>} values */
  const submit = async ({ name, points, others }) => {
    const typed = points.split(/[\s,;]+/).filter(Boolean);
    if (!typed.every((each) => /^(0|[1-9]\d*)$/.test(each)))
      throw new Refused("bad_request", "Write whole numbers, as in 10, 7, 5.", "points");
    const chosen = { name, points: typed.map(Number), others: Number(others) };
    if (present) await client.request("league.update", { league: present.league, ...chosen });
    go(`/leagues/${(present ?? (await client.request("league.create", chosen))).league}`);
  };
  dialog(
    present ? "Change the league" : "New league",
    form(
      present ? "Save" : "Create the league",
      submit,
      field("Name", h("input", { name: "name", required: true, maxlength: 80, value: now.name })),
      field(
        "Points by place",
        h("input", { name: "points", required: true, value: now.points.join(", ") }),
        "First place first. A change counts for past events too.",
      ),
      field(
        "Points for any later place",
        h("input", { name: "others", type: "number", min: 0, required: true, value: now.others }),
      ),
    ),
  );
}
