// An event's times, by the server's clock.

import { clock } from "../alerts.js";
import { counted } from "../dom.js";

/** The server's `Date` header is whole seconds, and arrives late. */
const TOLERANCE_MS = 3000;
let ahead = 0;

/** @param {number} now */
export function setServerTime(now) {
  const by = now + 500 - Date.now();
  if (by) ahead = Math.abs(by) > TOLERANCE_MS ? by : 0;
}

export const serverNow = () => Date.now() + ahead;

/** With its date, unless that is today. @param {number} at Milliseconds since 1970. */
export function time(at) {
  const then = new Date(at);
  const hour = then.toLocaleTimeString([], { timeStyle: "short" });
  if (then.toDateString() === new Date(serverNow()).toDateString()) return hour;
  return `${hour} on ${then.toLocaleDateString([], { dateStyle: "medium" })}`;
}

/** @param {number} at */
export const countdown = (at) => clock(at - ahead);

/** As in `1 minute 40 seconds`. @param {number} seconds */
export function duration(seconds) {
  const [minutes, rest] = [Math.floor(seconds / 60), Math.round(100 * (seconds % 60)) / 100];
  const parts = [minutes && counted(minutes, "minute"), rest && counted(rest, "second")];
  return parts.filter(Boolean).join(" ");
}
