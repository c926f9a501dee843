// The lobby: play now, the Trials by section, and the rooms that are open or live.

/** @import { Client, Json, Master, ModeEntry, RoomListing, RoomSummary } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { portrait } from "../art/portrait.js";
import { nameIn } from "../catalog.js";
import { sceneryOf } from "../art/scenery.js";
import { fill, h, listed, titled } from "../dom.js";
import { accountOffer, hasSomethingToLose } from "../account-offer.js";
import { ownRuleset } from "../career/in-hand.js";
import { codeForm } from "../invitations.js";
import { lessonOffer } from "../lessons.js";
import { nextSteps } from "../progress/next-steps.js";
import { openRoom, showSetup } from "../room-settings.js";
import { shelf } from "../story/shelf.js";
import { button, empty, linkButton, panel, unlessOffline } from "../ui.js";

const REFRESH_MS = 5000;

/** @param {Page} page @param {ModeEntry[]} modes @param {Master | undefined} master */
function section(page, modes, master) {
  const trials = modes.map((mode) =>
    h(
      "li",
      null,
      button(
        [h("b", null, mode.name), h("small", null, mode.text)],
        () => showSetup(page, mode.id),
        {
          class: "trial",
          "data-mode": mode.id,
        },
      ),
    ),
  );
  return h(
    "section",
    { class: "section" },
    h("img", { src: sceneryOf(master?.place ?? ""), alt: "" }),
    h("h2", null, modes[0].section),
    h("ul", null, trials),
    master &&
      h(
        "a",
        { class: "keeper", href: `#/vendor/${master.id}` },
        portrait(`master:${master.id}`),
        h("span", null, h("b", null, master.name), h("small", null, "Trial Master and vendor")),
      ),
  );
}

/** @param {Pick<RoomListing, "turn_seconds" | "time_cap_seconds" | "rated" | "limits">} listing */
function clockText({ turn_seconds: turn, time_cap_seconds: cap, rated, limits }) {
  const whole = cap && `${cap < 120 ? `${cap} s` : `${Math.round(cap / 60)} min`} in all`;
  return [`${turn} s a turn`, whole, rated ? "rated" : "unrated", limits]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Page} page @param {RoomListing[]} rooms @param {string} verb @param {string} screen @param {string} none */
function listing({ catalog }, rooms, verb, screen, none) {
  const rows = rooms.map(
    ({ room, mode, ruleset, players, seats, game_master: master, ...clock }) => {
      const name = catalog.modes.find((each) => each.id === mode)?.name ?? titled(mode);
      const about = h(
        "div",
        null,
        h("b", null, name),
        ` ${players.length}/${seats} · ${nameIn(catalog.rulesets, ruleset)}`,
        h("br"),
        h("small", null, master && `Run by ${master}. `, players.join(", ")),
        clock.turn_seconds && [h("br"), h("small", null, clockText(clock))],
      );
      return h("li", null, about, linkButton(verb, `/${screen}/${room}`, "small"));
    },
  );
  return rows.length ? h("ul", { class: "list rooms" }, rows) : empty(none);
}

/** @param {Client} client @param {RoomSummary} room */
function wayBack({ player }, { room, title, status, players }) {
  const others = Object.entries(players).flatMap(([id, name]) => (id === player ? [] : name));
  const state = { waiting: "Not started", paused: "Paused", playing: "In play", ended: "" }[status];
  const about = h("small", null, state, others.length > 0 && `, with ${listed(others)}`);
  return linkButton([`Return to ${title}`, about], `/room/${room}`, "way-back");
}

/** It is drawn before anything has been asked for, since every request takes a round trip. @param {Page} page */
export default function home(page) {
  const { client, catalog, signal } = page;
  const [open, live, mine, keep] = [h("div"), h("div"), h("div", { class: "row" }), h("div")];
  let drawn = "";
  const refresh = async () => {
    const [{ rooms }, own] = await Promise.all([
      client.request("room.list"),
      client.request("room.mine"),
    ]);
    if (drawn === (drawn = JSON.stringify([rooms, own]))) return;
    const others = rooms.filter(({ room }) => !own.rooms.some((each) => each.room === room));
    const joinable = others.filter(
      (room) => room.status === "waiting" && room.players.length < room.seats,
    );
    const begun = others.filter((room) => room.status === "playing");
    fill(
      open,
      listing(page, joinable, "Join", "room", "No room is open. Choose a Trial to open one."),
    );
    fill(live, listing(page, begun, "Watch", "watch", "Nobody is fighting just now."));
    fill(
      mine,
      own.rooms.map((room) => wayBack(client, room)),
    );
  };
  const offer = h("div");
  const steps = h("section", { class: "next-steps", "aria-label": "Next steps" });
  // What loads above these moves them, and a tap would miss. So they show once all has come.
  const trials = h("div", { class: "sections unplaced" });
  const above = [
    refresh(),
    hasSomethingToLose(client).then((has) => fill(keep, has && accountOffer())),
    lessonOffer(page).then((shown) => fill(offer, shown)),
    nextSteps(page).then((shown) => fill(steps, shown)),
  ].map((loading) => loading.catch(unlessOffline));
  Promise.all(above).finally(() => trials.classList.remove("unplaced"));
  const seasons = h("section", { class: "stack", "aria-label": "Seasons" });
  shelf(page).then((shown) => fill(seasons, shown), unlessOffline);
  const timer = setInterval(() => {
    if (client.state === "connected" && !document.hidden) refresh().catch(unlessOffline);
  }, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  const { modes, masters } = catalog;
  const [first] = modes;
  const sections = [...new Set(modes.map((mode) => mode.section))];
  /** @param {Json} terms */
  const play = async (terms) =>
    openRoom(page, first, { ...terms, ruleset: await ownRuleset(client) });
  const playNow = () => play({ bots: first.usual_seats - 1 });
  const invite = () => play({ private: true });
  fill(
    trials,
    sections.map((name) =>
      section(
        page,
        modes.filter((mode) => mode.section === name),
        masters.find((master) => master.section === name),
      ),
    ),
  );
  return [
    h(
      "section",
      { class: "hero stack" },
      h("p", { class: "eyebrow" }, `Welcome, ${client.name}`),
      h("h1", null, "The sand is raked. Step in."),
      h(
        "div",
        { class: "row" },
        button("Play now", playNow, { class: "primary large", autofocus: true }),
        button("Challenge a friend", invite),
      ),
      offer,
      mine,
      keep,
    ),
    steps,
    trials,
    h(
      "div",
      { class: "columns" },
      panel("Open rooms", open),
      panel("Live matches", live),
      panel("Have an invitation?", codeForm("Join", "Code")),
    ),
    seasons,
  ];
}
