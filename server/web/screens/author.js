// `#/author`: an author's published seasons. `/SEASON/VERSION` shows how one's runs have gone.

/** @import { Client, EpisodeCount, OwnSeason } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { Refused } from "/sdk/index.js";
import { counted, h } from "../dom.js";
import { redraw } from "../navigation.js";
import {
  badge,
  button,
  confirm,
  empty,
  field,
  form,
  heading,
  linkButton,
  notice,
  panel,
  table,
  when,
} from "../ui.js";

const MAX_PACK_BYTES = 10 * 2 ** 20;
const KINDS = { vote: "", each: "Alone: ", hazards: "The ghosts: " };

/** @param {File} file */
async function packIn(file) {
  const refusal = (/** @type {string} */ text) => new Refused("bad_request", text);
  if (file.size > MAX_PACK_BYTES) throw refusal("That is larger than any pack can be.");
  const pack = await new Response(file).json().catch(() => null);
  if (typeof pack?.files !== "object")
    throw refusal("That is no whole pack. Make one with: trialmaster episode pack FOLDER");
  if (![1, 2].includes(pack.format))
    throw refusal(`This server reads no pack of format ${pack.format}.`);
  return pack;
}

/** @param {Client} client */
function upload(client) {
  const send = async (/** @type {{pack: File}} */ { pack: file }) => {
    const { files, pictures: carried } = await packIn(file);
    /** @type {Record<string, string>} */
    const pictures = {};
    for (const [path, data] of Object.entries(carried ?? {}))
      pictures[path] = (await client.request("season.add_picture", { data })).picture;
    const { season, version, problems } = await client.request("season.publish", {
      files,
      pictures,
    });
    const warned = problems.length > 0 && ` It has ${counted(problems.length, "warning")}.`;
    notice([`Published ${season}, version ${version}.`, warned]);
    await redraw();
  };
  const input = h("input", { type: "file", name: "pack", accept: ".season", required: true });
  const hint = "The file that trialmaster episode pack writes. The server checks it again.";
  return panel("Publish", form("Publish", send, field("A season's pack", input, hint)));
}

/** @param {Client} client @param {OwnSeason} published */
function row(client, { season, version, title, at, withdrawn }) {
  const withdraw = async () => {
    const text = "Runs in progress play on. New ones get the newest version that is left.";
    if (!(await confirm(`Withdraw ${title}, version ${version}?`, text, "Withdraw"))) return;
    await client.request("season.withdraw", { season, version });
    await redraw();
  };
  return [
    h("b", null, title),
    version,
    when(at),
    linkButton("Runs", `/author/${encodeURIComponent(season)}/${version}`, "small"),
    withdrawn
      ? badge("Withdrawn")
      : button("Withdraw", withdraw, { class: "small", "data-key": season + version }),
  ];
}

/** @param {string} label @param {number} runs @param {number} all */
const share = (label, runs, all) =>
  h(
    "div",
    { class: "share-of-runs" },
    h("span", null, label),
    h("progress", { max: all || 1, value: runs, "aria-label": label }),
    h("b", null, runs),
  );

/** @param {EpisodeCount} episode */
function episodePanel({ title, runs, scenes }) {
  const rows = scenes.map((scene) =>
    h(
      "li",
      { class: "stack" },
      share(scene.title, scene.runs, runs),
      h(
        "small",
        null,
        scene.deaths > 0 && `${counted(scene.deaths, "death")}. `,
        scene.stopped > 0 && `${counted(scene.stopped, "run")} stopped here.`,
      ),
      h(
        "div",
        { class: "taken muted" },
        scene.runs > 0 &&
          scene.options.map((each) => share(KINDS[each.kind] + each.say, each.runs, scene.runs)),
      ),
    ),
  );
  return panel(`${title}: ${counted(runs, "run")}`, runs > 0 && h("ul", { class: "counts" }, rows));
}

/** @param {Client} client @param {string} season @param {number | undefined} asked */
async function runsOf(client, season, asked) {
  const { version, runs, episodes, endings } = await client.request("season.stats", {
    season,
    version: asked,
  });
  const text = `${counted(runs, "run")} so far. A run is counted when it ends, and no player is named.`;
  return [
    heading(`${season}, version ${version}`, text, linkButton("Your seasons", "/author")),
    runs > 0 && [
      episodes.map(episodePanel),
      panel(
        "Endings",
        Object.entries(endings).map(([title, count]) => share(title, count, runs)),
      ),
    ],
  ];
}

/** @param {Page} page */
export default async function author({ client, parts: [season, version] }) {
  if (season) return runsOf(client, season, Number(version) || undefined);
  const { seasons } = await client.request("season.mine");
  const columns = ["Season", "Version", "Published", "Runs", "On offer"];
  return [
    heading("Your seasons", "What you publish is on the lobby's shelf at once."),
    upload(client),
    panel(
      "Published",
      seasons.length
        ? table(
            "Published",
            columns,
            seasons.map((each) => row(client, each)),
          )
        : empty("Nothing yet."),
    ),
  ];
}
