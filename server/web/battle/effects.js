// What an event looks like on the board. The log has the same in words.

/** @import { GameEvent } from "/sdk/index.js" */
/** @import { Board } from "./board.js" */
import { s, titled } from "../dom.js";
import { area, centreOf, onto, SIDE } from "./squares.js";

const PROCLAIMED = new Set(
  "round floor phase wave captured scored escaped checkpoint door".split(" "),
);
const STEP_MS = 110;
const BLOW_MS = 750;
const WORD_MS = 450;

/** How long an event is given at the usual pace. @param {GameEvent} event */
export function duration(event) {
  if (event.type === "move") return STEP_MS * event.path.length + 150;
  if (event.type === "attack" || PROCLAIMED.has(event.type)) return BLOW_MS;
  return wordFor(event) || "squares" in event ? WORD_MS : 0;
}

/** @param {GameEvent} event @returns {[text: string, tone: string] | undefined} */
function wordFor(event) {
  if (event.type === "attack") {
    if (!event.damage) return [event.result === "miss" ? "Miss" : "No harm", "plain"];
    const manner = event.result === "hit" ? "" : `${titled(event.result)} `;
    return [`${manner}−${event.damage}`, event.result === "critical" ? "great" : "harm"];
  }
  if (event.type === "lever") return [event.left ? `${event.left} to go` : "Done", "great"];
  if (event.type === "harm") return [`−${event.damage}`, "harm"];
  if (event.type === "heal") return [`+${event.amount}`, "heal"];
  if (event.type === "panic") return event.level ? ["Panic!", "great"] : ["Calm", "heal"];
  if (event.type === "status") return [titled(event.status), "plain"];
  if (event.type === "fell") return [titled(event.condition), "plain"];
  if (event.type === "ability") return [titled(event.name), "plain"];
  return event.type === "trap" ? ["Trap!", "plain"] : undefined;
}

/** Starts an event's animation. @param {Board} board @param {GameEvent} event @param {number} ms */
export function perform(board, event, ms) {
  /** @param {SVGElement} shape @param {Keyframe[]} frames */
  const flash = (shape, frames, duration = ms, delay = 0) => {
    board.effects.append(shape);
    shape.animate(frames, { duration, delay }).onfinish = () => shape.remove();
  };
  /** @param {string} id */
  const where = (id) => board.tokens.get(id)?.dataset.at ?? board.view?.fighters?.[id]?.square;
  const attack = event.type === "attack" ? event : undefined;
  const fighter = "fighter" in event ? event.fighter : "";
  const actor = board.tokens.get(attack?.attacker ?? fighter);
  const [from, to] = [attack && where(attack.attacker), where(attack?.target ?? fighter)];

  if (event.type === "move" && actor) {
    actor.dataset.at = event.path.at(-1);
    actor.style.transform = onto(event.path[event.path.length - 1]);
    const frames = event.path.map((square) => ({ transform: onto(square) }));
    actor.animate(frames, { duration: ms * 0.85, easing: "ease-in-out" });
  }
  if (from && to) {
    const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
    const reach = Math.hypot(toX - x, toY - y) || 1;
    const lunge = `translate(${((toX - x) / reach) * 16}px, ${((toY - y) / reach) * 16}px)`;
    actor?.firstElementChild?.animate({ transform: ["none", lunge, "none"] }, ms * 0.45);
    if (reach > 1.5 * SIDE) {
      const flight = [from, to].map((square) => ({ transform: onto(square), opacity: 1 }));
      flash(s("circle", { class: "missile", r: 5 }), flight, ms * 0.3);
    }
    if (attack?.damage) {
      const burst = s("path", {
        class: "burst",
        d: "M0-26l6 16 17-9-9 17 14 8-18 3 2 17-12-13-13 13 3-18-18-4 16-7-7-16 14 8z",
      });
      const frames = [0.4, 1.3].map((size, i) => ({
        transform: `${onto(to)} scale(${size})`,
        opacity: 1 - i,
      }));
      flash(burst, frames, ms * 0.5, ms * 0.25);
      const shudder = { translate: ["0", "-4px", "4px", "-2px", "0"] };
      board.tokens.get(attack.target)?.animate(shudder, { duration: ms * 0.4, delay: ms * 0.25 });
    }
  }
  const word = wordFor(event);
  if (word && to) {
    const frames = [0, 1, 1, 0].map((opacity, i) => ({
      opacity,
      transform: `${onto(to)} translateY(${-8 - 10 * i}px)`,
    }));
    flash(s("text", { class: ["word", word[1]] }, word[0]), frames, ms * 1.6, from ? ms * 0.2 : 0);
  }
  if ("squares" in event) {
    flash(
      s("path", { class: "blast", d: area(event.squares) }),
      [0, 0.8, 0].map((opacity) => ({ opacity })),
    );
  }
  if (PROCLAIMED.has(event.type) && board.view?.board) {
    const { width, height } = board.view.board;
    const size = Math.min(40, (1.8 * width * SIDE) / event.text.length);
    const place = { x: (width * SIDE) / 2, y: (height * SIDE) / 2, "font-size": size };
    const frames = [0, 1, 1, 1, 0].map((opacity) => ({ opacity }));
    flash(
      s("text", { class: "proclaimed", ...place }, event.text.replace(/\.$/, "")),
      frames,
      ms * 1.3,
    );
  }
}
