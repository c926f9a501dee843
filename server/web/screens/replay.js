// A finished match, from its link. It needs no name unless the replay is private.

/** @import { GameEvent, Replay, View } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { Unverified, verifyReplay } from "/sdk/index.js";
import { duration } from "../battle/effects.js";
import { Playback } from "../battle/playback.js";
import { BattleView } from "../battle/battle-view.js";
import { fill, h, titled } from "../dom.js";
import { Glossary } from "../glossary.js";
import { download, viewsOf } from "../replay-download.js";
import { button, dialog, shareLink } from "../ui.js";

const BEAT_MS = 250;
const READING_MS = 1200;

/** The match from its first scene on. @param {Replay} replay */
function stepsOf(replay) {
  const steps = viewsOf(replay);
  const first = steps.findIndex(
    (step) => step.view.fighters || (step.view.scene && !step.view.board),
  );
  return steps.slice(first);
}

/** @param {Replay} replay */
function showVerification(replay) {
  const secret = replay.updates
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "roll" && event.secret);
  try {
    dialog(
      "The dice were fair",
      h(
        "p",
        null,
        `This browser rolled all ${verifyReplay(replay)} dice again from the seed, and each came up as the match shows it.`,
      ),
      h(
        "p",
        null,
        "The seed matches the commitment that the server published before the first roll:",
      ),
      h("code", null, replay.dice.commitment),
      secret.length > 0 && [
        h("p", null, "That holds for the Game Master’s secret rolls too. These are all of them:"),
        h(
          "ol",
          null,
          secret.map(({ text }) => h("li", null, text)),
        ),
      ],
    );
  } catch (error) {
    if (!(error instanceof Unverified)) throw error;
    dialog("The dice do not check out", h("p", null, error.message));
  }
}

/** @param {Page} page */
export default async function replayScreen(page) {
  const { client, catalog, signal, query } = page;
  const replay = await download(page);
  const steps = stepsOf(replay);
  const stage = new BattleView(new Glossary(catalog, replay.ruleset));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    value: 0,
    "aria-label": "Position",
  });
  const position = h("small");
  let [at, playing, timer] = [0, false, 0];

  /** @param {{view: View, events: GameEvent[]}} step */
  const shown = ({ view, events }) => {
    stage.show(view);
    slider.valueAsNumber = at;
    fill(position, `Step ${at + 1} of ${steps.length}`);
    const animated = events.some(duration) && !matchMedia("(prefers-reduced-motion)").matches;
    clearTimeout(timer);
    if (playing) timer = setTimeout(forward, animated ? BEAT_MS : READING_MS);
  };
  const playback = new Playback(stage, shown);
  const forward = () => {
    playback.skip();
    if (at === steps.length - 1 || signal.aborted) play(false);
    else playback.add(steps[++at]);
  };
  /** @param {number} index */
  const seek = async (index) => {
    play(false);
    playback.skip();
    await new Promise((resolve) => setTimeout(resolve)); // A skipped step still shows itself.
    at = Math.max(0, index);
    fill(stage.log.element);
    stage.log.add(steps.slice(0, at + 1).flatMap(({ events }) => events));
    shown(steps[at]);
  };
  /** @param {boolean} wanted */
  const play = (wanted) => {
    playing = wanted;
    clearTimeout(timer);
    fill(toggle, playing ? "Pause" : "Play");
    if (playing) forward();
  };
  const flip = async () => {
    if (!playing && at === steps.length - 1) await seek(0);
    play(!playing);
  };
  const toggle = button("Play", flip, { class: "primary" });
  const step = () => (play(false), forward());
  const share = async () => {
    const own =
      client &&
      (client.player in steps[0].view.seats || client.player === steps[0].view.game_master?.player);
    const secret =
      query.get("share") ??
      (own && (await client.request("replay.share", { room: replay.room })).share);
    dialog(
      "Share this replay",
      shareLink("Replay link", `/replay/${replay.room}${secret ? `?share=${secret}` : ""}`),
    );
  };
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  fill(
    stage.actions,
    h(
      "div",
      { class: "stack transport" },
      h(
        "div",
        { class: "row" },
        button("Back", () => seek(at - 1), { "data-repeatable": true }),
        toggle,
        button("Step", step, { "data-repeatable": true }),
      ),
      slider,
      position,
    ),
  );
  await seek(0);
  const tools = [
    button("Verify the dice", () => showVerification(replay), { class: "small" }),
    button("Share", share, { class: "small" }),
  ];
  return h(
    "div",
    { class: "table stack" },
    h(
      "div",
      { class: "row apart bar" },
      h("h1", null, `Replay: ${titled(replay.mode)}`),
      h("div", { class: "row" }, tools),
    ),
    stage.element,
  );
}
