// `#/profile/PLAYER`: ratings, record and past matches. An admin moderates from here.

/** @import { PastMatch, Profile } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { nameIn } from "../catalog.js";
import { counted, h, titled } from "../dom.js";
import { pagedTable } from "../paging.js";
import { badge, button, dialog, empty, field, form, heading } from "../ui.js";
import { linkButton, notice, panel, points, select, when } from "../ui.js";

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
    .filter(([, seat]) => seat.team !== seats[player].team)
    .map(([id, { name, bot }], index) => [
      index > 0 && ", ",
      bot ? name : h("a", { href: `#/profile/${id}` }, name),
    ]);
  const change = rating ? rating.after - rating.before : 0;
  return [
    won && !counted ? badge("Walkover") : badge(won ? "Won" : "Lost", won ? "good" : "bad"),
    [nameIn(catalog.modes, mode), h("br"), h("small", { class: "date" }, when(ended))],
    rivals,
    pay.currency && pay.points > 0 && points(pay.points, pay.currency),
    rating && `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    linkButton("Replay", `/replay/${room}`, "small"),
  ];
}

/** @param {Page} page @param {Profile} profile */
function moderate({ client }, { player, name }) {
  /** @param {Record<string, string>} values */
  const submit = async ({ deed, reason, minutes }) => {
    await client.request(`admin.${deed}`, {
      player,
      reason,
      minutes: Number(minutes) || undefined,
    });
    box.close();
    notice("Done.");
  };
  const deeds = select("deed", [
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
  deeds.addEventListener("change", () => {
    reason.disabled = deeds.value === "pardon";
    spans.disabled = reason.disabled || deeds.value === "kick";
  });
  const fields = [field("Action", deeds), field("For", spans), field("Reason", reason)];
  const box = dialog(`Moderate ${name}`, form("Apply", submit, fields));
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
      profile.name,
      `${titled(profile.guest ? "guest" : profile.role)} since ${since}`,
      profile.online && badge("Online", "good"),
      client.role === "admin" &&
        profile.role !== "admin" &&
        button("Moderate", () => moderate(page, profile)),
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
    panel("Matches", history),
  ];
}
