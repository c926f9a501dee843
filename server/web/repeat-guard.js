// One gesture does one thing. After a press, an invisible shield covers that spot, so that the
// rest of a double click cannot land on whatever has taken the control's place.

import { h } from "./dom.js";

const SHIELD_MS = 500;
const RADIUS = 28;
/** On a slow link, a control is replaced this long after its press. */
const WATCH_MS = 5000;
const CONTROLS = "button, a[href]";

const shield = h("div", { id: "shield", style: { width: `${2 * RADIUS}px` } });
const observer = new MutationObserver(follow);
let [x, y, shieldTimer, watchTimer] = [0, 0, 0, 0];
/** @type {Element | null | undefined} */
let beneath;

const controlBeneath = () =>
  document
    .elementsFromPoint(x, y)
    .find((element) => element !== shield)
    ?.closest(CONTROLS);

function raise() {
  // All that is outside a modal dialog is inert, and would stop no click.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentNode !== parent) parent.append(shield);
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), SHIELD_MS);
}

function follow() {
  const control = controlBeneath();
  if (control === beneath) return;
  beneath = control;
  if (control) raise();
}

function stop() {
  observer.disconnect();
  removeEventListener("scroll", follow);
  clearTimeout(shieldTimer);
  shield.remove();
}

/** Call it for a click that acts, but is not on a button or a link. @param {MouseEvent} event */
export function shieldClick(event) {
  if (!event.detail) return; // The keyboard made it.
  ({ clientX: x, clientY: y } = event);
  shield.style.left = `${x}px`;
  shield.style.top = `${y}px`;
  beneath = controlBeneath();
  raise();
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  addEventListener("scroll", follow);
  clearTimeout(watchTimer);
  watchTimer = setTimeout(stop, WATCH_MS);
}

/** For controls that replace others unasked, where a finger may be on its way. @param {HTMLElement} element */
export function holdBriefly(element) {
  element.style.pointerEvents = "none";
  setTimeout(() => (element.style.pointerEvents = ""), SHIELD_MS);
}

/** A control with `data-repeatable` takes every click. */
export function guardAgainstRepeats() {
  /** @param {Event} event */
  const controlOf = ({ target }) =>
    target instanceof Element && target.closest(`:is(${CONTROLS}):not([data-repeatable])`);
  addEventListener("click", (event) => controlOf(event) && shieldClick(event), true);
  addEventListener("pointermove", ({ clientX, clientY, pointerType }) => {
    if (pointerType === "mouse" && Math.hypot(clientX - x, clientY - y) > RADIUS) stop();
  });
  addEventListener("keydown", (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key) && controlOf(event))
      event.preventDefault();
  });
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // It keeps the focus.
  shield.addEventListener("click", raise);
}
