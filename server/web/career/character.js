// One character: its standing, sheet, loadout and Companion.

/** @import { Character, Outline, Slot } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { h, titled } from "../dom.js";
import { go, redraw } from "../navigation.js";
import { badge, button, confirm, dialog, field, form, linkButton, notice, panel } from "../ui.js";
import { facts, figures } from "./facts.js";
import { takeInHand } from "./in-hand.js";
import { frame, likeness } from "./frame.js";

const SPENT_BY_USE = ["consumable", "potion", "scroll"];

/** @param {Outline} character */
export function standing(character) {
  const {
    level,
    xp,
    next_level_xp: next,
    rank,
    rp,
    state,
    room,
    can_level: canLevel,
    hindrances,
  } = character;
  return h(
    "div",
    { class: "standing" },
    likeness(character),
    h(
      "div",
      { class: "stack" },
      h("p", null, `Level ${level} ${character.race} ${character.class}`),
      next && h("progress", { value: xp, max: next, "aria-label": "XP" }),
      h(
        "small",
        null,
        `${xp}${next ? ` of ${next}` : ""} XP${canLevel ? ", enough for a level" : ""} · ${rank}, ${rp} RP · ${titled(character.ruleset)}`,
      ),
      h(
        "div",
        { class: "row" },
        room
          ? badge("In a match", "gold")
          : state !== "ready"
            ? badge(titled(state), "bad")
            : hindrances.length
              ? badge("Cannot be fielded", "bad")
              : badge("Ready", "good"),
        canLevel && badge("A level is waiting", "gold"),
      ),
    ),
  );
}

/** @param {Page} page @param {Character} character @param {Slot} slot */
function chooseFor({ client }, { uid }, { id, label, least, most, held, choices }) {
  const single = most === 1;
  const banned = choices.filter((each) => each.banned && each.owned);
  const allowed = choices.filter((each) => !each.banned);
  const rows = allowed.map((choice) => {
    const count = held.filter((each) => each === choice.id).length;
    const several = choice.owned > 1 && most > 1;
    const control = several
      ? h("input", { type: "number", min: 0, max: Math.min(most, choice.owned), value: count })
      : h("input", { type: single ? "radio" : "checkbox", name: id, checked: count > 0 });
    const title = choice.lent
      ? choice.name
      : `${choice.name} (${choice.owned} owned${choice.lost ? `, ${choice.lost} in the Boneyard` : ""})`;
    const wanted = () =>
      Array(several ? Number(control.value) : Number(control.checked)).fill(choice.id);
    return { wanted, element: field(title, control, choice.text) };
  });
  const none =
    single &&
    !least &&
    field("Nothing", h("input", { type: "radio", name: id, checked: !held.length }));
  const save = async () => {
    const loadout = { [id]: rows.flatMap((row) => row.wanted()) };
    await client.request("character.equip", { character: uid, loadout });
    notice("Loadout saved.");
    await redraw();
  };
  const limit = single ? "Choose one." : `Choose ${least ? `${least} to` : "up to"} ${most}.`;
  dialog(
    label,
    h("p", { class: "muted" }, rows.length ? limit : "You own nothing for this. The vendors do."),
    banned.map(({ name }) =>
      h("p", { class: "muted" }, `${name}: the Trials allow no items but healing and buffs.`),
    ),
    form(
      "Save",
      save,
      none,
      rows.map((row) => row.element),
    ),
  );
}

/** Copies that lie in the Boneyard are marked. @param {Slot} slot */
const holdings = ({ held, choices }) =>
  held.map((id, index) => {
    const {
      name = titled(id),
      lent,
      owned = 0,
      lost = 0,
      kind,
    } = choices.find((each) => each.id === id) ?? {};
    const copies = held.slice(0, index + 1).filter((each) => each === id).length;
    const state = SPENT_BY_USE.includes(kind ?? "") ? "Spent" : "Broken";
    const gone = !lent && lost > 0 && copies > owned - lost;
    return [
      index > 0 && ", ",
      name,
      gone && [" ", h("a", { class: "badge bad", href: "#/boneyard" }, state)],
    ];
  });

/** @param {Page} page @param {Character} character */
function rename({ client }, { uid, name }) {
  /** @param {Record<string, string>} values */
  const save = (values) =>
    client.request("character.rename", { character: uid, name: values.name }).then(redraw);
  const input = h("input", { name: "name", required: true, maxlength: 32, value: name });
  dialog(`Rename ${name}`, form("Save", save, field("Name", input)));
}

/** @param {Page} page @param {Character} character */
async function retire({ client }, { uid, name, level, rank }) {
  const text = `Level ${level} and the Rank of ${rank} are lost for good. What you have bought stays yours.`;
  if (!(await confirm(`Retire ${name}?`, text, "Retire for good"))) return;
  await client.request("character.retire", { character: uid });
  notice(`${name} has retired.`);
  go("/career", { replace: true });
}

/** @param {Page} page @param {Character} character */
export function characterScreen(page, character) {
  takeInHand(character.uid);
  const { uid, name, slots, companions, companion, hindrances } = character;
  const loadout = slots.map((slot) => {
    return h(
      "li",
      null,
      h(
        "div",
        null,
        h("p", { class: "eyebrow" }, slot.label),
        slot.held.length ? holdings(slot) : "Nothing",
      ),
      button("Change", () => chooseFor(page, character, slot), {
        class: "small",
        "aria-label": `Change ${slot.label}`,
        "data-key": slot.id,
      }),
    );
  });
  const followers = companions.map((each) => {
    const bonded = each.id === companion;
    const bond = async () => {
      await page.client.request("character.bond", {
        character: uid,
        companion: bonded ? undefined : each.id,
      });
      await redraw();
    };
    return h(
      "li",
      null,
      h(
        "div",
        null,
        h("b", null, each.name),
        h("br"),
        h("small", null, `From level ${each.level}. ${each.text}`),
      ),
      button(bonded ? "Dismiss" : "Bond", bond, {
        class: "small",
        "data-key": each.id,
        disabled: each.level > character.level,
      }),
    );
  });
  return [
    frame(
      "/career",
      name,
      `Character number ${uid}`,
      character.can_level && linkButton("Level up", `/career/${uid}/level`, "primary"),
      linkButton("Shop", "/vendor"),
      button("Rename", () => rename(page, character)),
      button("Retire", () => retire(page, character), { class: "danger" }),
    ),
    h(
      "div",
      { class: "columns" },
      panel(
        null,
        standing(character),
        hindrances.map((why) => h("p", { class: "problem" }, why)),
        figures(character.figures ?? []),
        facts(character.sheet),
      ),
      h(
        "div",
        { class: "stack" },
        panel("Loadout", h("ul", { class: "list" }, loadout)),
        followers.length > 0 && panel("Companion", h("ul", { class: "list" }, followers)),
      ),
    ),
  ];
}
