// Choosing a Card, and why a character of one's own is not among them.

/** @import { CardEntry, Outline, Picture, Prompt, Room } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { portrait } from "../art/portrait.js";
import { takeInHand } from "../career/in-hand.js";
import { nameIn } from "../catalog.js";
import { fill, h } from "../dom.js";
import { limitsText } from "../room-settings.js";
import { pictureOf } from "../story/picture.js";
import { button, linkButton, notice, unlessOffline } from "../ui.js";
import { answer } from "./answer.js";

const OWN = "character:";

/** @param {Partial<CardEntry> & {id: string, image?: Picture | null}} about @param {() => unknown} choose */
export function card({ id, name, text, race, class: calling, image }, choose) {
  const face = [
    image ? pictureOf(image, "portrait") : portrait(id),
    h("b", null, name),
    race && h("span", { class: "eyebrow" }, `${race} ${calling}`),
    h("small", null, text),
  ];
  return button(face, choose, { class: "card", "data-key": id });
}

/** @param {Page} page @param {Room} room @param {Outline} character */
function whyAbsent({ client, catalog }, room, { uid, name, ruleset, state, hindrances }) {
  if (ruleset !== room.view.ruleset) {
    const [own, here] = [ruleset, room.view.ruleset].map((id) => nameIn(catalog.rulesets, id));
    return `${name} is under the ${own} rules, and this match is ${here}.`;
  }
  if (!hindrances.length && limitsText(room.view.terms))
    return `${name} is past this room's limit: ${limitsText(room.view.terms)}.`;
  const resurrect = async () => {
    await client.request("boneyard.recover", { entry: uid, way: "resurrect" });
    await client.join({ room: room.id }); // Joining again offers what can be fielded now.
  };
  const why = hindrances.map((each) => (each.includes(name) ? each : `${name}: ${each}`));
  return [
    h("span", null, why.join(" ")),
    state === "incapacitated"
      ? button("Resurrect, for free", resurrect, { class: "small" })
      : linkButton(
          state === "dead" ? "Boneyard" : "Sheet",
          state === "dead" ? "/boneyard" : `/career/${uid}`,
          "small",
        ),
  ];
}

/** @param {Page} page @param {Room} room @param {Prompt} prompt */
async function absentees(page, room, prompt) {
  const { characters } = await page.client.request("character.list");
  const absent = characters.filter(
    ({ uid }) => !prompt.options.some(({ key }) => key === OWN + uid),
  );
  if (!absent.length) return null;
  if (room.view.story) return h("p", null, "A season is played with its own Cards.");
  const { house_cards: house, event, daily } = room.view.terms;
  if (daily) return null;
  if (house) return h("p", null, `This ${event ? "event" : "room"} allows house Cards only.`);
  return absent.map((each) => h("p", { class: "row" }, whyAbsent(page, room, each)));
}

/** @param {Page} page @param {Room} room */
function hasTeammate({ client }, { view: { seats } }) {
  const { team } = seats[client.player];
  return Object.values(seats).filter((seat) => seat.team === team && !seat.bot).length > 1;
}

/** @param {Page} page @param {Room} room @param {Prompt} prompt */
export function draft(page, room, prompt) {
  const known = page.catalog.rulesets.find((each) => each.id === room.view.ruleset)?.cards ?? [];
  const cards = prompt.options.map((option) => {
    const { key, label, text, image } = option;
    const choose = async () => {
      const shown = hasTeammate(page, room) && (await room.preview(prompt, option));
      if (shown && shown.taken) return notice(shown.text, "bad");
      if (key.startsWith(OWN)) takeInHand(key.slice(OWN.length));
      return answer(room, prompt, option);
    };
    return card(
      { ...known.find(({ id }) => id === key), id: key, name: label, text, image },
      choose,
    );
  });
  const absent = h("div", { class: "stack absent muted" });
  absentees(page, room, prompt).then((lines) => fill(absent, lines), unlessOffline);
  return [absent, h("div", { class: "cards" }, cards)];
}

/** @param {Prompt} prompt */
export const isDraft = (prompt) => prompt.options.some(({ kind }) => kind === "card");
