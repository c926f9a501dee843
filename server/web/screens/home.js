// The lobby: play now, the Trials by section, and the rooms that are open or live.

/** @import { Master, ModeEntry, RoomListing } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { TrialmasterError } from "/sdk/index.js";
import { portrait } from "../art/portrait.js";
import { sceneryOf } from "../art/scenery.js";
import { fill, h, titled } from "../dom.js";
import { accountOffer, hasSomethingToLose } from "../account-offer.js";
import { go } from "../navigation.js";
import { openRoom, showSetup } from "../room-settings.js";
import { button, empty, field, form, linkButton, panel } from "../ui.js";

const REFRESH_MS = 5000;

/** @param {Page} page @param {ModeEntry[]} modes @param {Master | undefined} master */
function section(page, modes, master) {
  const trials = modes.map((mode) =>
    h(
      "li",
      null,
      button([h("b", null, mode.name), h("small", null, mode.text)], () => showSetup(page, mode), {
        class: "trial",
        "data-mode": mode.id,
      }),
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

/** @param {Pick<RoomListing, "turn_seconds" | "time_cap_seconds" | "rated">} listing */
function clockText({ turn_seconds: turn, time_cap_seconds: cap, rated }) {
  const whole = cap && `${cap < 120 ? `${cap} s` : `${Math.round(cap / 60)} min`} in all`;
  return [`${turn} s a turn`, whole, rated ? "rated" : "unrated"].filter(Boolean).join(" · ");
}

/** @param {Page} page @param {RoomListing[]} rooms @param {string} verb @param {string} screen @param {string} none */
function listing({ catalog }, rooms, verb, screen, none) {
  const rows = rooms.map(({ room, mode, players, seats, ...clock }) => {
    const name = catalog.modes.find((each) => each.id === mode)?.name ?? titled(mode);
    const about = h(
      "div",
      null,
      h("b", null, name),
      ` ${players.length}/${seats}`,
      h("br"),
      h("small", null, players.join(", ")),
      clock.turn_seconds && [h("br"), h("small", null, clockText(clock))],
    );
    return h("li", null, about, linkButton(verb, `/${screen}/${room}`, "small"));
  });
  return rows.length ? h("ul", { class: "list rooms" }, rows) : empty(none);
}

/** @param {Page} page */
export default async function home(page) {
  const { client, catalog, signal } = page;
  const [open, live, mine] = [h("div"), h("div"), h("div", { class: "row" })];
  const refresh = async () => {
    const rooms = (await client.request("room.list")).rooms;
    const others = rooms.filter(({ room }) => !client.seated.includes(room));
    const joinable = others.filter(
      (room) => room.status === "waiting" && room.players.length < room.seats,
    );
    fill(
      open,
      listing(page, joinable, "Join", "room", "No room is open. Choose a Trial to open one."),
    );
    fill(
      live,
      listing(
        page,
        others.filter((room) => room.status !== "waiting"),
        "Watch",
        "watch",
        "Nobody is fighting just now.",
      ),
    );
    fill(
      mine,
      client.seated.map((room, index) =>
        linkButton(`Return to your match${index ? ` (${index + 1})` : ""}`, `/room/${room}`),
      ),
    );
  };
  await refresh();
  signal.throwIfAborted(); // Or nothing would ever stop the timer.
  const timer = setInterval(() => {
    if (client.state !== "connected" || document.hidden) return;
    refresh().catch((error) => error instanceof TrialmasterError || reportError(error));
  }, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  const modes = catalog.modes;
  const masters = (await client.request("master.list")).masters;
  const [first] = modes;
  const sections = [...new Set(modes.map((mode) => mode.section))];
  const playNow = () => openRoom(page, first, { bots: first.usual_seats - 1 });
  const invite = () => openRoom(page, first, { private: true });
  const code = h("input", {
    name: "code",
    required: true,
    maxlength: 16,
    autocomplete: "off",
    autocapitalize: "characters",
  });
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
      mine,
      (await hasSomethingToLose(client)) && accountOffer(),
    ),
    h(
      "div",
      { class: "sections" },
      sections.map((name) =>
        section(
          page,
          modes.filter((mode) => mode.section === name),
          masters.find((master) => master.section === name),
        ),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      panel("Open rooms", open),
      panel("Live matches", live),
      panel(
        "Have an invitation?",
        form(
          "Join",
          (values) => go(`/join/${encodeURIComponent(values.code.trim())}`),
          field("Code", code),
        ),
      ),
    ),
  ];
}
