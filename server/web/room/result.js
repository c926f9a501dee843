// How a match ended, and where to go from there.

/** @import { EndedEvent, Room } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { forgetRematch } from "../activity.js";
import { counted, h } from "../dom.js";
import { accountOffer } from "../account-offer.js";
import { nextLesson, noteLesson } from "../lessons.js";
import { go } from "../navigation.js";
import { challenge, playDaily, readProgress } from "../progress/play.js";
import { showSetup } from "../room-settings.js";
import { button, linkButton, points } from "../ui.js";

const NO_RESULT = ["abandoned", "expired", "void", "called_off"];
const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/** @param {Room} room @param {EndedEvent} result @param {string} player @param {number} [place] */
function titleOf({ view }, { winners, reason }, player, place) {
  if (view.table) return "The table is closed";
  if (view.mode === "lesson") return winners.includes(player) ? "Well done" : "Not this time";
  if (!(player in view.seats) || NO_RESULT.includes(reason)) return "The match is over";
  if (view.story) return winners.includes(player) ? "You escape" : "The story ends";
  if (winners.includes(player)) return "Victory";
  return place ? `${PLACES[place - 1]} place` : "Defeat";
}

/** @param {Room} room @param {Record<string, number>} places @param {string} me */
function placings({ view }, places, me) {
  const order = Object.keys(places).sort((a, b) => places[a] - places[b]);
  const lines = order.map((player) => {
    const { name, team, conceded } = view.seats[player];
    const score = conceded ? "conceded" : counted(view.score?.[team] ?? 0, "point");
    return h(
      "li",
      null,
      h("b", null, name),
      player === me && " (you)",
      h("small", null, ` ${score}`),
    );
  });
  return lines.length > 0 && h("ol", { class: "placings" }, lines);
}

/** For one who has left a match that goes on. @param {Room} room */
export const concededPanel = ({ view }) =>
  h(
    "section",
    { class: "conceded row apart", role: "status" },
    h(
      "p",
      null,
      h(
        "b",
        null,
        view.story
          ? "You have left the run."
          : view.table
            ? "You have left the table."
            : "Defeat: you conceded.",
      ),
      " It goes on without you, and you may watch.",
    ),
    linkButton("Done", view.terms.event ? `/events/${view.terms.event.id}` : "/", "primary small"),
  );

/** @param {Room} room */
const againText = ({ view: { mode, terms } }) =>
  mode === "gauntlet"
    ? "Run it again"
    : mode === "lesson" || terms.opponent
      ? "Try again"
      : "Rematch";

/** Where something better than a rematch comes next. @param {Page} page @param {Room} room @param {boolean} won */
function onward(page, { view: { mode, terms, ruleset } }, won) {
  if (terms.daily)
    return [
      linkButton("The day's board", `/leaderboards/daily:${terms.daily.day}`, "primary"),
      button("Practise", () => playDaily(page)),
    ];
  if (won && mode === "gauntlet")
    return button("Another run", () => showSetup(page, mode), { class: "primary" });
  const fightNext = async () => {
    const { opponents } = await readProgress(page);
    const master = opponents.find(({ id }) => id === terms.opponent)?.master;
    const next = opponents.find((each) => each.master === master && each.state === "open");
    return next ? challenge(page, next, ruleset) : go("/ladders");
  };
  return won && terms.opponent ? button("Next opponent", fightNext, { class: "primary" }) : null;
}

/** @param {Page} page @param {Room} room @param {EndedEvent} result */
export function resultPanel(page, room, result) {
  const { player, guest } = page.client;
  const { text, winners, awards, notes, careers, ratings, gains } = result;
  const { terms, seats, story, game_master: master } = room.view;
  const [{ event }, seated, won] = [terms, player in seats, winners.includes(player)];
  const places = room.events.findLast((each) => each.type === "placings")?.places ?? {};
  const title = titleOf(room, result, player, places[player]);
  const mayReplay =
    (seated || master?.player === player || !(terms.private || story)) &&
    room.events.some(({ type }) => type === "started");
  const pay = Object.entries(awards?.[player] ?? {})
    .filter(([, amount]) => amount)
    .map(([currency, amount]) => points(amount, currency));
  const { before, after } = ratings?.[player] ?? {};
  const { lesson } = terms.choices;
  if (lesson && won) noteLesson(player, lesson);
  const next = lesson && won ? nextLesson(page, lesson) : undefined;
  const again = async () => {
    forgetRematch();
    go(`/room/${(await room.rematch()).id}`);
  };
  return h(
    "section",
    { class: ["result stack", won && "won"], tabindex: -1 },
    h("img", { src: "/web/art/crest.svg", alt: "" }),
    h("h2", null, title),
    h("p", null, seats[player]?.conceded && !story ? "You conceded." : text),
    placings(room, places, player),
    pay.length > 0 && h("p", { class: "pay" }, "You earn ", pay),
    gains?.[player]?.map(({ kind, text }) =>
      kind === "prize"
        ? h("small", null, text)
        : h("p", { class: kind === "speech" ? "says" : "gain" }, text),
    ),
    event && seated && h("small", null, "The event’s prizes are paid apart from this match."),
    notes?.[player] && h("small", null, notes[player]),
    before !== after && h("p", null, `Rating: from ${before} to ${after}`),
    careers?.[player] &&
      h(
        "p",
        null,
        careers[player].text,
        " ",
        h("a", { href: `#/career/${careers[player].character}` }, "Sheet"),
        careers[player].text.includes("Boneyard") && [
          " · ",
          h("a", { href: "#/boneyard" }, "Boneyard"),
        ],
      ),
    h(
      "div",
      { class: "row" },
      event
        ? linkButton("Back to the event", `/events/${event.id}`, "primary")
        : next
          ? button(`Next: ${next.name}`, next.begin, { class: "primary" })
          : lesson && won
            ? linkButton("Try an Encounter", "/play/encounter", "primary")
            : seated &&
              !master &&
              (onward(page, room, won) ?? button(againText(room), again, { class: "primary" })),
      story &&
        mayReplay && [
          linkButton("Recap", `/recap/${room.id}`),
          linkButton("Discoveries", "/discoveries"),
        ],
      mayReplay && linkButton("Replay", `/replay/${room.id}`),
      linkButton("Done", "/"),
    ),
    guest && pay.length > 0 && accountOffer(),
  );
}
