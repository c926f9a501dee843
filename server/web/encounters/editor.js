// The encounter editor: the painter, with tools for monsters, allies and the objective.

/** @import { Fighter, MonsterEntry } from "/sdk/index.js" */
/** @import { Encounter, Entry, Kind, Side } from "./model.js" */
/** @import { Tool } from "./painter.js" */
import { faceOf } from "../art/portrait.js";
import { fill, h, listed } from "../dom.js";
import { button, field, select } from "../ui.js";
import { showDoor, showFighter, showLever } from "./details.js";
import { fieldsOf, selectField } from "./inputs.js";
import * as model from "./model.js";
import { asList, markerOf, Painter } from "./painter.js";

const UNDO_STEPS = 200;

export class Editor {
  /** Its name, its briefing and its objective. */
  about = h("div", { class: "stack" });
  /** All that stands on the map. */
  roster = h("div", { class: "stack" });
  #objective = h("div", { class: "stack" });
  #kinds = { monsters: select("monster", []), allies: select("ally", []) };
  /** @type {MonsterEntry[]} */
  #monsters = [];
  /** Each state as text, the present one last. */
  #history;
  #goalTool = this.#goal();
  #changed;

  /** @param {Encounter} encounter @param {() => void} changed */
  constructor(encounter, changed) {
    this.encounter = encounter;
    this.#changed = changed;
    this.#history = [JSON.stringify(encounter)];
    this.painter = new Painter(
      {
        map: () => this.encounter.map,
        overlay: () => this.#overlay(),
        clear: (square) => this.#clear(square),
        changed: () => this.#commit(),
      },
      [this.#placer("monsters"), this.#placer("allies"), this.#goalTool, this.#mover()],
    );
    this.#drawAll();
  }

  /** Those of the ruleset in use. @param {MonsterEntry[]} monsters */
  offer(monsters) {
    this.#monsters = monsters.toSorted((a, b) => a.name.localeCompare(b.name));
    for (const [side, usual] of Object.entries({ monsters: "cutthroat", allies: "guard" })) {
      const control = this.#kinds[/** @type {Side} */ (side)];
      const chosen = monsters.some(({ id }) => id === control.value) ? control.value : usual;
      const options = this.#monsters.map(({ id, name, health, text }) =>
        h("option", { value: id, selected: id === chosen }, `${name} (${health}). ${text}`),
      );
      fill(control, options);
    }
    this.#drawAll();
  }

  undo() {
    if (this.#history.length < 2) return;
    this.#history.pop();
    this.encounter = JSON.parse(this.#history[this.#history.length - 1]);
    this.#drawAll();
    this.#changed();
  }

  #commit() {
    model.tidy(this.encounter, JSON.parse(this.#history[this.#history.length - 1]));
    const now = JSON.stringify(this.encounter);
    if (now === this.#history.at(-1)) return;
    this.#history = [...this.#history.slice(-UNDO_STEPS), now];
    this.painter.draw();
    this.#drawRoster();
    this.#changed();
  }

  // Tools

  /** @param {string} square */
  #on(square) {
    return model.entriesOf(this.encounter).filter(({ placed }) => placed.at === square);
  }

  /** @param {Side} side @returns {Tool} */
  #placer(side) {
    const label = side === "monsters" ? "Monster" : "Ally";
    return {
      label,
      hint: "Choose a square to place one. Adjust it under On the map.",
      settings: field(`${label} to place`, this.#kinds[side]),
      apply: (square) => {
        const goal = this.#goalSquares();
        this.painter.makeRoom(square);
        this.#setGoal(goal);
        (this.encounter[side] ??= []).push({ kind: this.#kinds[side].value, at: square });
      },
    };
  }

  /** @returns {Tool} */
  #mover() {
    /** @type {Entry | undefined} */
    let held;
    return {
      label: "Move",
      hint: "Drag a monster or an ally to another square.",
      drags: true,
      apply: (square, first) => {
        if (first) held = this.#on(square).at(-1);
        else if (held && !this.#on(square).length && !this.painter.isWall(square))
          held.placed.at = square;
      },
    };
  }

  /** @returns {Tool} */
  #goal() {
    let adding = true;
    return {
      label: "Goal",
      hint: "The squares to reach or to hold. Painting one again takes it away.",
      drags: true,
      apply: (square, first) => {
        if (!model.goalKey(this.encounter)) {
          model.setObjective(this.encounter, "reach");
          this.#drawObjective();
        }
        const squares = this.#goalSquares();
        if (first) adding = !squares.includes(square);
        const others = squares.filter((each) => each !== square);
        this.#setGoal(adding && !this.painter.isWall(square) ? [...others, square] : others);
      },
    };
  }

  #goalSquares() {
    const { encounter } = this;
    return model.squaresOf(encounter, encounter.objective[model.goalKey(encounter) ?? ""]);
  }

  /** @param {string[]} squares */
  #setGoal(squares) {
    const key = model.goalKey(this.encounter);
    if (key) this.encounter.objective[key] = squares;
  }

  /** @param {string} square */
  #clear(square) {
    this.#on(square).forEach(model.remove);
    const goal = this.#goalSquares();
    if (goal.includes(square)) this.#setGoal(goal.filter((each) => each !== square));
  }

  // Drawing

  /** @param {string} id */
  #kind(id) {
    return this.#monsters.find((each) => each.id === id);
  }

  /** @param {Entry} entry @returns {Fighter} */
  #fighterOf({ placed, side, group }) {
    return {
      name: placed.name ?? this.#kind(placed.kind)?.name ?? placed.kind,
      card: placed.kind,
      team: side === "monsters" ? "monsters" : "party",
      square: placed.at,
      condition: "up",
      hidden: placed.hidden || group !== this.encounter,
      pools: {},
      stats: {},
      statuses: {},
    };
  }

  #overlay() {
    const { encounter } = this;
    const places = [
      markerOf("objective", "Goal", this.#goalSquares()),
      {
        ...markerOf("objective", "Guarded", model.squaresOf(encounter, encounter.fail?.reach)),
        team: "monsters",
      },
    ];
    return {
      fighters: Object.fromEntries(
        model.entriesOf(encounter).map((e, n) => [n, this.#fighterOf(e)]),
      ),
      markers: Object.fromEntries(places.filter((m) => m.square).map((m) => [m.label, m])),
    };
  }

  #drawAll() {
    const own = fieldsOf(this.encounter, () => this.#commit());
    fill(
      this.about,
      own.text("Name", "name"),
      own.text("Briefing, which the players read", "text", "textarea", {
        maxlength: 1000,
        rows: 2,
      }),
      this.#objective,
    );
    this.#drawObjective();
    this.#drawRoster();
    this.painter.draw();
  }

  #drawObjective() {
    const { encounter } = this;
    const [kind, commit] = [model.kindOf(encounter), () => this.#commit()];
    /** @type {[string, string][]} */
    const kinds = Object.entries(model.OBJECTIVES).map(([key, { label }]) => [key, label]);
    if (!kind) kinds.unshift(["", "Several parts, as its file has them"]);
    /** @param {string} chosen */
    const choose = (chosen) => {
      model.setObjective(encounter, /** @type {Kind} */ (chosen));
      if (model.goalKey(encounter)) this.painter.take(this.#goalTool);
      commit();
      this.#drawObjective();
    };
    const objective = fieldsOf(encounter.objective, commit);
    const whole = fieldsOf(encounter, commit);
    fill(
      this.#objective,
      selectField("Objective", kinds, kind, choose),
      h(
        "div",
        { class: "pairs" },
        "survive" in encounter.objective &&
          objective.number("Rounds to survive", "survive", undefined, [1, 50]),
        "hold" in encounter.objective &&
          objective.number("Rounds to hold it", "rounds", 3, [1, 50]),
        kind !== "survive" && whole.number("Lost after round", "rounds", 12, [1, 50]),
        whole.number("Monsters’ health, in percent", "health", 100, [1, 2000]),
      ),
    );
  }

  #drawRoster() {
    const { encounter } = this;
    const commit = () => this.#commit();
    /** @param {import("../dom.js").Child} face @param {string} name @param {unknown[]} facts @param {() => void} open */
    const line = (face, name, facts, open) =>
      h(
        "li",
        null,
        button(
          [face, h("b", null, name), h("small", null, facts.filter(Boolean).join(" · "))],
          open,
        ),
      );
    const fighters = model.entriesOf(encounter).map((entry) => {
      const [{ placed, side, group }, fighter] = [entry, this.#fighterOf(entry)];
      const facts = [
        placed.at,
        side === "allies" && "ally",
        model.isNamed(encounter, entry) && "objective",
        placed.health && `${placed.health}%`,
        placed.hidden && "hidden",
        group !== encounter && (group.after ? "after a lever" : `round ${group.round ?? 1}`),
        group.every && `every ${group.every}`,
      ];
      const open = () => showFighter(encounter, entry, this.#kind(placed.kind), commit);
      return line(faceOf(fighter), fighter.name, facts, open);
    });
    const things = /** @type {const} */ ([
      ["doors", "Door", showDoor],
      ["levers", "Lever", showLever],
    ]).flatMap(([section, usual, open]) =>
      Object.entries(encounter.map[section] ?? {}).map(([key, { at, name = usual }]) => {
        const discard = () => (asList(at).forEach((each) => this.painter.makeRoom(each)), commit());
        const opened = asList(section === "levers" ? encounter.map.levers?.[key].opens : []);
        const ties = opened.map((door) => `opens ${asList(encounter.map.doors?.[door]?.at)[0]}`);
        return line(null, name, [...asList(at), ...ties], () =>
          open(encounter, key, commit, discard),
        );
      }),
    );
    fill(
      this.roster,
      fighters.length + things.length
        ? h("ul", { class: "roster" }, fighters, things)
        : h("p", { class: "muted" }, "Nothing yet. Take the Monster tool, and choose a square."),
      this.#extraField(),
    );
  }

  #extraField() {
    const { encounter } = this;
    const first = model.entriesOf(encounter).find(({ side }) => side === "monsters");
    /** @type {string[]} */
    const kinds = asList(encounter.extra).map((entry) => entry.kind ?? entry);
    if (!first && !kinds.length) return null;
    /** @type {[string, string][]} */
    const options = [
      ["", "Nobody"],
      ...this.#monsters.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    ];
    const names = kinds.map((kind) => this.#kind(kind)?.name ?? kind);
    if (kinds.length > 1) options.push([kinds.join(), `${listed(names)} in turn`]);
    return selectField(
      "One more for each player after the first",
      options,
      kinds.join(),
      (kind) => {
        encounter.extra = kind ? [{ kind, at: first?.placed.at }] : [];
        this.#commit();
      },
    );
  }
}
