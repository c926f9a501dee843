// `#/leagues/ID`: a league's events, and its table for the season.

/** @import { Page } from "../navigation.js" */
import { counted, h } from "../dom.js";
import { ask } from "../session.js";
import { leagueDialog } from "../tournaments/league-form.js";
import { statusBadge } from "../tournaments/summary.js";
import { button, empty, heading, linkButton, panel, table, when } from "../ui.js";

/** @param {Page} page */
export default async function leagues({ client, parts: [id = ""] }) {
  const league = await ask("league.get", { league: id });
  const { name, points, others, events, standings, owner } = league;
  const rows = standings.map((row) => [
    row.place,
    row.name,
    h("b", null, row.points),
    events.flatMap(({ event, name }) => {
      const result = row.results[event];
      const title = result && `${name}: place ${result.place}`;
      return result
        ? [
            h(
              "a",
              {
                href: `#/events/${event}`,
                title,
                "aria-label": `${title}, ${counted(result.points, "point")}`,
              },
              result.points,
            ),
            " ",
          ]
        : [];
    }),
  ]);
  const lines = events
    .toReversed()
    .map((event) =>
      h(
        "li",
        null,
        h(
          "div",
          null,
          h("a", { href: `#/events/${event.event}` }, event.name),
          event.starts_at && h("p", { class: "muted" }, when(event.starts_at)),
        ),
        statusBadge(event),
      ),
    );
  return h(
    "div",
    { class: "event" },
    heading(
      name,
      `A league of ${counted(events.length, "event")}`,
      (client?.player === owner || client?.role === "admin") && [
        button("Change", () => leagueDialog(client, league)),
        linkButton("New event", `/events/new?league=${id}`, "primary"),
      ],
    ),
    panel(
      "The season",
      h(
        "p",
        { class: "muted" },
        `Places score ${points.join(", ")}, and any later one ${others}. Each of a team who came scores its place.`,
        " Equal points go by the most first places, then second places, and so on.",
      ),
      rows.length
        ? h(
            "div",
            { class: "league" },
            table("The season", ["Place", "Player", "Points", "By event"], rows),
          )
        : empty("The table begins when the first event ends."),
    ),
    panel(
      "Events",
      lines.length
        ? h("ul", { class: "list" }, lines)
        : empty("None yet. An event joins in its settings."),
    ),
  );
}
