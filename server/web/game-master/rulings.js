// The dialogs in which a Game Master makes a ruling.

/** @import { EncounterParts, Json, Room } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { poolName } from "../battle/sheets.js";
import { fill, h, titled } from "../dom.js";
import { STEP_HINT } from "../encounters/details.js";
import { shippedEncounters } from "../encounters/library.js";
import { badge, button, confirm, dialog, field, form, select } from "../ui.js";

/**
 * @typedef {object} Desk What each of these dialogs is given.
 * @property {Page} page
 * @property {Room} room
 * @property {(act: string, fields?: Json) => Promise<unknown>} rule Sends `gm.ACT`.
 * @property {() => Promise<EncounterParts>} parts
 * @property {(question: string, use: (square: string) => Promise<unknown>) => void} pickSquare
 */

/** @param {string} name @param {number} value @param {number} min @param {number} max */
const number = (name, value, min, max) =>
  h("input", { type: "number", name, value, min, max, required: true });

/** @param {string[]} ids @returns {[string, string][]} */
const labelled = (ids) => ids.map((id) => [id, titled(id)]);

/** @param {Desk} desk @param {string} [chosen] A fighter. */
export async function showCheck({ room, rule, parts }, chosen) {
  const { skills, difficulties } = await parts();
  const standing = Object.entries(room.view.fighters ?? {}).filter(
    ([, each]) => each.condition === "up",
  );
  const who = select(
    "fighter",
    [
      ["", "The whole party"],
      ...standing.map(
        ([id, { name, hidden }]) =>
          /** @type {[string, string]} */ ([id, hidden ? `${name} (hidden)` : name]),
      ),
    ],
    chosen,
  );
  const scale = Object.entries(difficulties).map(([label, difs]) => `${label} is ${difs}.`);
  /** @param {Record<string, string>} values */
  const call = async ({ fighter, skill, difs }) => {
    const fields = { fighter: fighter || undefined, difs: Number(difs) };
    await (skill ? rule("check", { ...fields, skill }) : rule("panic", fields));
    box.close();
  };
  const box = dialog(
    "Call a check",
    form(
      "Roll it",
      call,
      field("Who", who),
      field("Of what", select("skill", [["", "Panic Check"], ...labelled(skills)])),
      field("DIFS", number("difs", Object.values(difficulties)[1], 1, 1000), scale.join(" ")),
    ),
  );
}

/** @param {Desk} desk */
export async function showAdd({ rule, parts, pickSquare }) {
  const monsters = (await parts()).monsters.toSorted((a, b) => a.name.localeCompare(b.name));
  /** @param {Record<string, string>} values */
  const place = ({ monster, name, health, attack, side, hidden }) => {
    box.close();
    const numbers = { health: Number(health), attack: Number(attack) };
    const fields = {
      monster,
      name: name.trim() || undefined,
      ally: side === "ally",
      hidden: !!hidden,
    };
    pickSquare("Where does it come in?", (square) =>
      rule("add", { ...fields, ...numbers, square }),
    );
  };
  const box = dialog(
    "Add a fighter",
    form(
      "Choose its square",
      place,
      field(
        "Kind",
        select(
          "monster",
          monsters.map(({ id, name, health }) => [id, `${name} (${health} health)`]),
          "cutthroat",
        ),
      ),
      h(
        "div",
        { class: "pairs" },
        field("Name", h("input", { name: "name", maxlength: 60, placeholder: "As its kind" })),
        field("Side", select("side", labelled(["monster", "ally"]))),
        field("Health, in percent", number("health", 100, 1, 2000)),
        field("Attack", number("attack", 0, -20, 20), STEP_HINT),
      ),
      field(
        "Hidden",
        h("input", { type: "checkbox", name: "hidden" }),
        "Only you see it, until you reveal it.",
      ),
    ),
  );
}

/** @param {Desk} desk @param {string} fighter */
export async function showFighter(desk, fighter) {
  const { room, rule, pickSquare } = desk;
  const { statuses } = await desk.parts();
  const first = room.view.fighters?.[fighter];
  if (!first) return;
  const [now, closed, table] = [
    h("div", { class: "stack" }),
    new AbortController(),
    room.view.table,
  ];
  /** @param {string} label @param {() => unknown} action */
  const last = (label, action) =>
    button(label, async () => (await action(), box.close()), { class: "small" });
  const draw = () => {
    const { fighters = {}, played } = room.view;
    const { name, player, hidden, pools, statuses: borne } = fighters[fighter] ?? first;
    // Another fight, or a reveal, may have given this id to another.
    if (!fighters[fighter] || room.view.table?.fight !== table?.fight) return box.close();
    const byHand = !!played?.fighters.includes(fighter);
    const move = () =>
      pickSquare(`Where does ${name} go?`, (square) => rule("move", { fighter, square }));
    const takeOut = async () =>
      (await confirm(
        `Remove ${name}?`,
        player ? "They are out of this fight, and back in the next." : "It leaves the fight.",
        "Remove",
      )) && rule("remove", { fighter });
    fill(
      now,
      h(
        "div",
        { class: "row" },
        !player &&
          fighters[fighter].card !== "companion" &&
          last(byHand ? "Leave it to its bot" : "Play it myself", () =>
            rule("play", { fighter, by_hand: !byHand }),
          ),
        table && [
          last("Move", move),
          !player &&
            last(hidden ? "Reveal" : "Hide", () => rule(hidden ? "reveal" : "hide", { fighter })),
          last("Call a check", () => showCheck(desk, fighter)),
          last("Remove", takeOut),
        ],
      ),
      h(
        "div",
        { class: "row" },
        Object.entries(pools).map(([pool, gauge]) =>
          badge(`${poolName(pool)} ${gauge.now}/${gauge.max}`),
        ),
        table &&
          Object.keys(borne).map((status) =>
            button(`Lift ${status}`, () => rule("status", { fighter, status, lift: true }), {
              class: "small",
            }),
          ),
      ),
    );
  };
  const pool = select(
    "pool",
    Object.keys(first.pools).map((key) => [key, poolName(key)]),
  );
  const amount = number("amount", 5, 0, 1_000_000);
  /** @param {string} label @param {number} sign */
  const adjust = (label, sign) =>
    button(
      label,
      () =>
        amount.reportValidity() &&
        rule("adjust", { fighter, pool: pool.value, amount: sign * amount.valueAsNumber }),
    );
  /** @param {Record<string, string>} values */
  const give = ({ status, turns, amount }) =>
    rule("status", { fighter, status, turns: Number(turns), amount: Number(amount) });
  const box = dialog(
    first.name,
    now,
    table && [
      h(
        "div",
        { class: "inline" },
        field("Pool", pool),
        field("By", amount),
        adjust("Take", -1),
        adjust("Add", 1),
      ),
      form(
        "Give the status",
        give,
        h(
          "div",
          { class: "inline" },
          field("Status", select("status", labelled(statuses))),
          field("Turns", number("turns", 2, 0, 100)),
          field("Strength", number("amount", 3, 0, 1000)),
        ),
        h(
          "small",
          null,
          "With 0 turns it lasts until you lift it. Strength is its harm, bonus or penalty.",
        ),
      ),
    ],
  );
  box.addEventListener("close", () => closed.abort());
  room.onUpdate(draw, closed.signal);
  draw();
}

/** @param {Desk} desk */
export function showPlayers({ room, rule }) {
  const people = Object.entries(room.view.seats).filter(([, seat]) => !seat.bot && !seat.conceded);
  const lines = people.map(([player, { name, away }]) => {
    const standIn = () => rule("stand_in", { player }).then(() => box.close());
    const dismiss = async () => {
      if (await confirm(`Send ${name} from the table?`, "They cannot come back.", "Send away"))
        await room.kick(player);
      box.close();
    };
    return h(
      "li",
      null,
      h("b", null, name),
      h(
        "div",
        { class: "row end" },
        away
          ? badge("A bot plays")
          : button("Let a bot play", standIn, {
              class: "small",
              "aria-label": `Let a bot play for ${name}`,
            }),
        button("Send away", dismiss, { class: "quiet small", "aria-label": `Send ${name} away` }),
      ),
    );
  });
  const box = dialog(
    "The players",
    h(
      "p",
      { class: "muted" },
      "A bot can play for one who has wandered off, until they come back.",
    ),
    h("ul", { class: "list encounters" }, lines),
  );
}

/** @param {Desk} desk */
export function showEndFight({ rule }) {
  /** @param {string} label @param {boolean} won */
  const end = (label, won) =>
    button(label, () => rule("end_fight", { won }).then(() => box.close()));
  const box = dialog(
    "End the fight",
    h("p", null, "The table stays open, and you can go on to another fight."),
    h("div", { class: "row end" }, end("The party loses", false), end("The party wins", true)),
  );
}

/** @param {Desk} desk */
export async function showNextFight({ page: { client, catalog }, room, rule }) {
  const { encounters } = await client.request("encounter.list");
  const groups = Object.entries({ Yours: encounters, Shipped: shippedEncounters(catalog) }).map(
    ([label, all]) => {
      const able = all.filter(({ rulesets }) => rulesets.includes(room.view.ruleset));
      return (
        able.length > 0 &&
        h(
          "optgroup",
          { label },
          able.map(({ encounter, name }) => h("option", { value: encounter }, name)),
        )
      );
    },
  );
  const box = dialog(
    "The next fight",
    h("p", { class: "muted" }, "The party keeps its wounds. The incapacitated rise with 1 health."),
    form(
      "Begin it",
      (fields) => rule("next", fields).then(() => box.close()),
      field("Encounter", h("select", { name: "encounter" }, groups)),
    ),
    h(
      "small",
      null,
      h("a", { href: "#/prepare" }, "Prepare another"),
      " first. The table waits for you.",
    ),
  );
}
