// `#/leaderboards/BOARD`.

/** @import { BoardEntry } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { fill, h } from "../dom.js";
import { pagedTable } from "../paging.js";
import { go } from "../navigation.js";
import { badge, field, heading, linkButton, panel, select } from "../ui.js";

/** @param {Page} page */
export default async function leaderboards({ client, parts }) {
  const boards = (await client.request("leaderboard.list")).boards;
  const board = parts[0] || boards[0].id;
  const options = boards.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  if (board.startsWith("daily:") && !boards.some(({ id }) => id === board))
    options.push([board, `Daily Trial: ${board.slice("daily:".length)}`]);
  const picker = select("board", options, board);
  picker.addEventListener("change", () => go(`/leaderboards/${picker.value}`));
  const own = h("p", { class: "muted" });
  /** @param {BoardEntry} entry */
  const row = ({ place, player, name, guest, score, provisional, room }) => [
    place <= 3 && !provisional ? badge(place, "gold") : place,
    [
      h("a", { href: `#/profile/${player}` }, name),
      guest && h("small", null, " guest"),
      provisional && [" ", badge("New")],
      player === client.player && [" ", badge("You", "good")],
    ],
    [score, room && [" ", linkButton("Replay", `/replay/${room}`, "small")]],
  ];
  const entries = await pagedTable(
    {
      label: "Leaderboard",
      columns: ["Place", "Player", "Score"],
      none: "Nobody is on it yet. The first place is yours to take.",
    },
    (after) => client.request("leaderboard.get", { board, after }),
    ({ entries, me }) => {
      fill(own, me && `You are in place ${me.place}, with ${me.score}.`);
      return entries.map(row);
    },
  );
  return [
    heading(
      "Leaderboards",
      `${board.startsWith("daily") ? "Others' replays open once you have played." : "Ratings move in public matches with people on both sides."} New players come after the rest for their first day.`,
      linkButton("Your profile", "/profile"),
    ),
    panel(null, field("Board", picker), own, entries),
  ];
}
