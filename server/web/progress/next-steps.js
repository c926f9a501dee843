// The home screen's answer to "what now?": an opponent, today's Trial, the Gauntlet and a purchase.

/** @import { DailyTrial, GauntletProgress, Goal, Opponent } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
/** @import { Page } from "../navigation.js" */
import { nameIn } from "../catalog.js";
import { counted, h } from "../dom.js";
import { showSetup } from "../room-settings.js";
import { badge, button, linkButton, points } from "../ui.js";
import { challenge, playDaily, readProgress } from "./play.js";

/** @param {string} eyebrow @param {Child} title @param {Child} text @param {Child[]} actions */
const step = (eyebrow, title, text, ...actions) =>
  h(
    "article",
    { class: "panel next-step" },
    h("p", { class: "eyebrow" }, eyebrow),
    h("h2", null, title),
    h("div", { class: "stack" }, text),
    h("div", { class: "row" }, actions),
  );

/** @param {Page} page @param {Opponent} [opponent] */
function ladderStep(page, opponent) {
  const all = linkButton("Ladders", "/ladders", "quiet small");
  if (!opponent) return step("The ladders", "All are beaten", "They will fight you again.", all);
  const { name, says, mode, level, prize, currency } = opponent;
  return step(
    "Your next opponent",
    name,
    [
      h("p", { class: "says" }, says),
      h(
        "small",
        null,
        `${nameIn(page.catalog.modes, mode)}, level ${level}. A first win adds `,
        points(prize, currency),
      ),
    ],
    button(`Fight ${name}`, () => challenge(page, opponent), { class: "primary small" }),
    all,
  );
}

/** @param {Page} page @param {DailyTrial} daily */
function dailyStep(
  page,
  { title, card, twist, twist_text: text, board, streak, room, score, seconds_left: left },
) {
  const hours = Math.ceil(left / 3600);
  const state = score === undefined ? "Your first try is scored." : `You scored ${score}.`;
  const next = hours > 1 ? `within ${hours} hours` : "within the hour";
  return step(
    "Today's Trial",
    [title, streak > 1 && [" ", badge(`${counted(streak, "day")} in a row`, "gold")]],
    [
      h("p", null, `As ${card}. ${twist}: ${text}`),
      h("small", null, `${state} A new one comes ${next}.`),
    ],
    score !== undefined
      ? button("Practise", () => playDaily(page), { class: "small" })
      : room
        ? linkButton("Go on with it", `/room/${room}`, "primary small")
        : button("Play today's", () => playDaily(page), { class: "primary small" }),
    linkButton("Board", `/leaderboards/${board}`, "quiet small"),
  );
}

/** @param {Page} page @param {GauntletProgress} progress @param {string} [room] A run under way. */
const gauntletStep = (page, { won, tiers }, room) =>
  step(
    "Half an hour",
    won < tiers ? `Gauntlet, tier ${won + 1}` : "Every tier is won",
    h(
      "p",
      null,
      "Seven fights, alone or with up to three friends. You can put it away at any time.",
    ),
    room && linkButton("Go on with yours", `/room/${room}`, "primary small"),
    button("Start a run", () => showSetup(page, "gauntlet"), { class: [room && "quiet", "small"] }),
  );

/** @param {Page} page @param {Goal | undefined} goal @param {boolean} hasCharacter */
function goalStep({ catalog }, goal, hasCharacter) {
  if (!goal && hasCharacter)
    return step(
      "Saving for",
      "Nothing yet",
      "Choose something at a vendor's.",
      linkButton("Vendors", "/vendor", "small"),
    );
  if (!goal)
    return step(
      "Your career",
      "Make a Card your own",
      h("p", null, "Only your own character gains levels and Rank, and carries what you buy."),
      linkButton("Choose one", "/career/adopt", "small"),
    );
  const { name, master, price, currency, missing, needs_rank: rank, chosen } = goal;
  const section = catalog.masters.find(({ id }) => id === master)?.section;
  const ready = !missing && !rank;
  return step(
    chosen ? "Saving for" : "Worth saving for",
    name,
    [
      h("progress", { max: price, value: price - missing, "aria-label": `Saved for ${name}` }),
      h(
        "small",
        null,
        missing
          ? [points(missing, currency), ` to go, from the ${section}. `]
          : "You have the points. ",
        rank && `It takes the Rank ${rank}.`,
      ),
    ],
    linkButton(
      ready ? "Buy it" : "See it",
      `/vendor/${master}?item=${goal.item}`,
      ready ? "primary small" : "small",
    ),
  );
}

/** @param {Page} page */
export async function nextSteps(page) {
  const [{ next, daily, gauntlet, goal, character }, { rooms }] = await Promise.all([
    readProgress(page),
    page.client.request("room.mine"),
  ]);
  return [
    ladderStep(page, next),
    dailyStep(page, daily),
    goalStep(page, goal, !!character),
    gauntletStep(page, gauntlet, rooms.find(({ mode }) => mode === "gauntlet")?.room),
  ];
}
