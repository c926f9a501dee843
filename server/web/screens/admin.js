// `#/admin`: reports, with `/players[/ID]`, `/sanctions` and `/seasons`.

/** @import { Client, PublishedSeason } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { playerLink, playerList, playerPage } from "../admin/players.js";
import { reportList } from "../admin/reports.js";
import { h, titled } from "../dom.js";
import { redraw } from "../navigation.js";
import { pagedTable } from "../paging.js";
import { badge, button, confirm, heading, panel, tabs, when } from "../ui.js";

/** @param {Client} client */
async function sanctions(client) {
  const pardon = async (/** @type {string} */ player) => {
    await client.request("admin.pardon", { player });
    await redraw();
  };
  const list = await pagedTable(
    {
      label: "Sanctions",
      columns: ["Player", "Sanction", "Until", "Lift"],
      none: "Nobody is banned or silenced.",
    },
    (after) => client.request("admin.sanctions", { after }),
    ({ sanctions }) =>
      sanctions.map((each) => [
        playerLink(each),
        [titled(each.kind), h("br"), h("small", null, each.reason)],
        each.until ? when(each.until) : "A pardon",
        button("Pardon", () => pardon(each.player), {
          class: "small",
          "data-key": each.player + each.kind,
        }),
      ]),
  );
  return panel(null, list, h("small", null, "To impose one, find the player under Players."));
}

/** @param {Client} client */
async function seasons(client) {
  const withdraw = async (/** @type {PublishedSeason} */ { season, version }) => {
    const text =
      "No new run can begin on it, and this number cannot be published again. Runs under way go on.";
    if (!(await confirm(`Withdraw ${season}, version ${version}?`, text, "Withdraw"))) return;
    await client.request("season.withdraw", { season, version });
    await redraw();
  };
  const list = await pagedTable(
    {
      label: "Seasons",
      columns: ["Season", "Author", "Published", "State"],
      none: "No season has been published.",
    },
    (after) => client.request("admin.seasons", { after }),
    ({ seasons }) =>
      seasons.map((each) => [
        `${each.season}, version ${each.version}`,
        playerLink(each.author),
        when(each.at),
        each.withdrawn
          ? badge("Withdrawn")
          : button("Withdraw", () => withdraw(each), {
              class: "small",
              "data-key": each.season + each.version,
            }),
      ]),
  );
  return panel(null, list);
}

/** @param {Page} page */
function part({ client, parts: [name, player], query }) {
  if (name === "players")
    return player ? playerPage(client, player) : playerList(client, query.get("search") ?? "");
  if (name === "sanctions") return sanctions(client);
  return name === "seasons" ? seasons(client) : reportList(client, query.has("closed"));
}

/** @param {Page} page */
export default async function admin(page) {
  /** @type {[string, string][]} */
  const links = [
    ["/admin", "Reports"],
    ["/admin/players", "Players"],
    ["/admin/sanctions", "Sanctions"],
    ["/admin/seasons", "Seasons"],
  ];
  const current = ["/admin", ...page.parts.slice(0, 1)].join("/");
  return h(
    "div",
    { class: "admin stack" },
    heading("Admin"),
    tabs("Admin", links, current),
    await part(page),
  );
}
