/** @import { Replay } from "./index.js" */
import { fromHex, hex, hmac, sha256 } from "./bytes.js";
import { Unverified } from "./errors.js";

const FORMATS = [1, 2];
const RANGE = 2 ** 32;

/** @param {Uint8Array} key @param {number} number @param {number} sides */
function face(key, number, sides) {
  if (!Number.isInteger(sides) || sides < 1 || sides > RANGE) {
    throw new Unverified(`No die has ${sides} sides.`);
  }
  for (let attempt = 0; ; attempt++) {
    const drawn = new DataView(hmac(key, `${number}:${attempt}`).buffer).getUint32(0);
    if (drawn < RANGE - (RANGE % sides)) return (drawn % sides) + 1;
  }
}

/** @param {Replay} replay */
export function verifyReplay({ format, updates, dice }) {
  if (!FORMATS.includes(format)) {
    throw new Unverified(
      `This release reads replay formats ${FORMATS.join(" and ")}, not ${format}.`,
    );
  }
  const seeds = [...(dice.earlier ?? []), dice.seed].map(fromHex);
  if (seeds.length > 1 !== format > 1)
    throw new Unverified(`Its seeds do not fit format ${format}.`);
  const changes = updates
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "reseeded");
  const [first] = updates;
  const promises = [first && "view" in first ? first.view.dice : undefined, ...changes, dice].map(
    (each) => each?.commitment,
  );
  const kept = [...seeds, seeds[seeds.length - 1]].map((seed) => hex(sha256(seed)));
  if (seeds.some(({ length }) => length !== 32) || promises.join().toLowerCase() !== kept.join()) {
    throw new Unverified("The seed is not the one that the server committed to.");
  }
  const players = Object.keys(dice.nonces).sort();
  const lines = players.map((player) => `${player}=${dice.nonces[player]}\n`).join("");
  const keys = seeds.map((seed) => hmac(seed, lines));
  let rolled = 0;
  for (const { seq, events } of updates) {
    for (const event of events) {
      if (event.type === "reseeded") keys.shift();
      for (const [sides, shown] of event.dice ?? []) {
        const fair = face(keys[0], rolled++, sides);
        if (fair !== shown) {
          throw new Unverified(
            `Update ${seq} shows ${shown} on a d${sides}, but the seed gives ${fair}.`,
          );
        }
      }
      if ("roll" in event && event.roll !== event.dice?.[0]?.[1]) {
        throw new Unverified(`Update ${seq} names a roll that its dice do not show.`);
      }
      const faces = (event.dice ?? []).reduce((sum, [, shown]) => sum + shown, 0);
      if (event.type === "roll" && event.total !== faces + event.bonus) {
        throw new Unverified(`Update ${seq} names a total that its dice do not give.`);
      }
    }
  }
  if (rolled !== dice.rolled) {
    throw new Unverified(`${dice.rolled} dice were rolled, but ${rolled} are shown.`);
  }
  return rolled;
}
