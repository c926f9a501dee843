// Alerts a player who is looking elsewhere when it is their turn.

import { offline } from "./connection-status.js";
import { h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { button } from "./ui.js";

const HURRY_SECONDS = 15;
/** With no clock, the server says that a day is left. */
const LONGEST_CLOCK_MS = 12 * 3_600_000;

/** @type {AudioContext | undefined} */
let audio;

export function chime() {
  // A browser allows no sound before the first click.
  if (recall("muted") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of [587, 880].entries()) {
    const at = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.45);
  }
}

export function soundSwitch() {
  const label = () => (recall("muted") ? "Sound off" : "Sound on");
  const flip = () => {
    remember("muted", recall("muted") ? null : "yes");
    element.textContent = label();
  };
  const element = button(label(), flip, { class: "quiet small" });
  return element;
}

class Countdown extends HTMLElement {
  #timer = 0;

  connectedCallback() {
    const tick = () => {
      if (offline && this.textContent) return;
      const left = Math.max(0, Math.ceil((Number(this.dataset.deadline) - Date.now()) / 1000));
      this.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      this.classList.toggle("hurry", left <= HURRY_SECONDS);
    };
    tick();
    this.#timer = setInterval(tick, 500);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}
customElements.define("count-down", Countdown);

/** @param {number} deadline As `Date.now()` counts. */
export const clock = (deadline) =>
  deadline < Date.now() + LONGEST_CLOCK_MS &&
  h(/** @type {"span"} */ ("count-down"), {
    role: "timer",
    "aria-label": "Time left",
    "data-deadline": deadline,
  });
