// The dialogs in which one fighter, door or lever of an encounter is adjusted.

/** @import { Json, MonsterEntry } from "/sdk/index.js" */
/** @import { Encounter, Entry } from "./model.js" */
import { h } from "../dom.js";
import { button, dialog, field } from "../ui.js";
import { fieldsOf, numberInput, selectField, tickField } from "./inputs.js";
import { isNamed, namingPart, remove, setNamed, setRound } from "./model.js";
import { asList } from "./painter.js";

export const STEP_HINT = "Each step is about 5% to hit.";
/** @type {[string, string][]} */
const MANNERS = [
  ["", "Goes for its enemies"],
  ["waits", "Waits until an enemy is near"],
  ["stays", "Fights from its square"],
  ["idle", "Neither moves nor attacks"],
];

/** @param {string} title @param {import("../dom.js").Child} content @param {() => void} discard */
function show(title, content, discard) {
  const [done, away] = [
    button("Done", () => box.close(), { class: "primary" }),
    button("Remove", () => (discard(), box.close()), { class: "danger" }),
  ];
  const box = dialog(title, content, h("div", { class: "row apart" }, away, done));
}

/** @param {Encounter} encounter @param {Entry} entry @param {MonsterEntry | undefined} kind @param {() => void} changed */
export function showFighter(encounter, entry, kind, changed) {
  const { placed, side, group } = entry;
  const own = fieldsOf(placed, changed);
  /** @param {string} manner */
  const behave = (manner) => {
    for (const [key] of MANNERS) delete placed[key];
    if (manner) placed[manner] = true;
    changed();
  };
  /** @param {number} round */
  const arrive = (round) => {
    setRound(encounter, entry, round);
    const groups = [encounter, ...encounter.reinforcements];
    entry.group = groups.find((each) => asList(each[side]).includes(placed));
    changed();
  };
  const name = kind?.name ?? placed.kind;
  show(
    `${name} at ${placed.at}`,
    [
      h("p", { class: "muted" }, kind?.text),
      own.text("Name", "name", "input", { maxlength: 60, placeholder: name }),
      h(
        "div",
        { class: "pairs" },
        own.number(
          "Health, in percent",
          "health",
          100,
          [1, 2000],
          kind && `100 is ${kind.health}.`,
        ),
        own.number("More for each further player", "health_each", 0, [0, 2000], "In percent."),
        own.number("Attack", "attack", 0, [-20, 20], STEP_HINT),
        own.number("Defence", "defence", 0, [-20, 20]),
        !(group.every || group.after) &&
          field("Comes in round", numberInput(group.round ?? 1, [1, 50], arrive)),
        own.number("Only if the party is at least", "party", 1, [1, 8]),
      ),
      selectField("Behaviour", MANNERS, MANNERS.find(([key]) => placed[key])?.[0], behave),
      own.tick("Hidden", "hidden", "Until an enemy comes within two squares, or you reveal it."),
      namingPart(encounter, side) &&
        tickField(
          side === "monsters" ? "Must be defeated" : "In the party’s care",
          isNamed(encounter, entry),
          (named) => (setNamed(encounter, entry, named), changed()),
        ),
    ],
    () => (remove(entry), changed()),
  );
}

/** @param {Encounter} encounter @param {string} key @param {() => void} changed @param {() => void} discard */
export function showLever({ map, objective }, key, changed, discard) {
  const lever = /** @type {import("/sdk/index.js").Json} */ (map.levers?.[key]);
  const own = fieldsOf(lever, changed);
  const doors = Object.entries(map.doors ?? {}).map(([id, { at, name = "Door" }]) =>
    tickField(
      `Opens ${name} at ${asList(at).join(", ")}`,
      asList(lever.opens).includes(id),
      (on) => {
        lever.opens = [...asList(lever.opens).filter((each) => each !== id), ...(on ? [id] : [])];
        changed();
      },
    ),
  );
  show(
    `Lever at ${lever.at}`,
    [
      own.text("Name", "name", "input", { maxlength: 60, placeholder: "Lever" }),
      own.number("Full actions that it takes", "pulls", 1, [1, 10]),
      doors,
      objective.work &&
        tickField("Must be worked", asList(objective.work).includes(key), (on) => {
          objective.work = [
            ...asList(objective.work).filter((each) => each !== key),
            ...(on ? [key] : []),
          ];
          changed();
        }),
    ],
    discard,
  );
}

/** @param {Encounter} encounter @param {string} key @param {() => void} changed @param {() => void} discard */
export function showDoor({ map }, key, changed, discard) {
  const door = /** @type {import("/sdk/index.js").Json} */ (map.doors?.[key]);
  const own = fieldsOf(door, changed);
  show(
    `Door at ${asList(door.at).join(", ")}`,
    [
      own.text("Name", "name", "input", { maxlength: 60, placeholder: "Door" }),
      own.tick("Open at the start", "open"),
    ],
    discard,
  );
}
