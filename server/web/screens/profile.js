// `#/profile/PLAYER`: ratings, record and past matches. An admin moderates from here.

/** @import { Achievement, PastMatch, Profile } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { nameIn } from "../catalog.js";
import { counted, h, titled } from "../dom.js";
import { moderate, report } from "../moderation.js";
import { redraw } from "../navigation.js";
import { pagedTable } from "../paging.js";
import { badge, button, empty, heading, linkButton, panel, points, when } from "../ui.js";

/** @param {string} title @param {[string, string | number][]} pairs @param {string} none */
const facts = (title, pairs, none) =>
  panel(
    title,
    pairs.length
      ? h(
          "ul",
          { class: "list" },
          pairs.map(([label, text]) => h("li", null, h("span", null, label), h("b", null, text))),
        )
      : empty(none),
  );

/** @param {Page} page @param {string} player @param {PastMatch} match */
function row({ catalog }, player, { room, mode, ended, won, counted, seats, rating, ...pay }) {
  const rivals = Object.entries(seats)
    .filter(([, seat]) => seat.team !== seats[player]?.team)
    .map(([id, { name, bot }], index) => [
      index > 0 && ", ",
      bot ? name : h("a", { href: `#/profile/${id}` }, name),
    ]);
  const change = rating ? rating.after - rating.before : 0;
  return [
    !seats[player] && Object.keys(seats).length > 0
      ? badge("Game Master", "gold")
      : won && !counted && rivals.length > 0
        ? badge("Walkover")
        : badge(won ? "Won" : "Lost", won ? "good" : "bad"),
    [nameIn(catalog.modes, mode), h("br"), h("small", { class: "date" }, when(ended))],
    rivals,
    pay.currency && pay.points > 0 && points(pay.points, pay.currency),
    rating && `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    linkButton("Replay", `/replay/${room}`, "small"),
  ];
}

/** @param {Page} page @param {Profile} profile */
function achievementsOf({ client }, { player, title: borne, achievements }) {
  /** @param {Achievement} achievement */
  const line = ({ id, name, text, title, earned }) => {
    const bear = async () => {
      await client.request("profile.title", { achievement: id });
      await redraw();
    };
    return h(
      "li",
      null,
      h("div", null, h("b", null, name), h("br"), h("small", null, text)),
      earned && player === client.player && title !== borne
        ? button(`Be “${title}”`, bear, { class: "small" })
        : badge(title, earned ? "gold" : ""),
    );
  };
  const [own, rest] = [true, false].map((has) =>
    achievements.filter(({ earned }) => !!earned === has).map(line),
  );
  return panel(
    `Achievements: ${own.length} of ${achievements.length}`,
    own.length > 0 && h("ul", { class: "list" }, own),
    rest.length > 0 &&
      h("details", null, h("summary", null, "Still to earn"), h("ul", { class: "list" }, rest)),
  );
}

/** @param {Page} page */
export default async function profileScreen(page) {
  const { client, catalog, parts } = page;
  const profile = await client.request("profile.get", { player: parts[0] || undefined });
  const { player } = profile;
  const history = await pagedTable(
    {
      label: "Matches",
      columns: ["Result", "Trial", "Against", "Earned", "Rating", "Replay"],
      none: "No matches yet.",
    },
    (after) => client.request("history.list", { player, after }),
    ({ matches }) => matches.map((match) => row(page, player, match)),
  );
  const since = new Date(profile.created).toLocaleDateString([], { dateStyle: "long" });
  return [
    heading(
      [profile.name, profile.title && `, ${profile.title}`],
      `${titled(profile.guest ? "guest" : profile.role)} since ${since}`,
      profile.online && badge("Online", "good"),
      client.role === "admin" &&
        profile.role !== "admin" &&
        button("Moderate", () => moderate(client, profile)),
      player !== client.player &&
        button("Report", () => report(client, profile), { class: "quiet" }),
    ),
    h(
      "div",
      { class: "columns" },
      facts(
        "Ratings",
        Object.entries(profile.ratings).map(([ruleset, { rating, matches }]) => [
          `${nameIn(catalog.rulesets, ruleset)}, after ${counted(matches, "game")}`,
          rating,
        ]),
        "No rated match yet.",
      ),
      facts(
        "Record",
        Object.entries(profile.modes).map(([mode, { won, played }]) => [
          nameIn(catalog.modes, mode),
          `Won ${won} of ${played}`,
        ]),
        "The sand is untouched.",
      ),
      profile.facts.length > 0 &&
        facts(
          "Career",
          profile.facts.map(({ label, text }) => [label, text]),
          "",
        ),
    ),
    achievementsOf(page, profile),
    panel("Matches", history),
  ];
}
