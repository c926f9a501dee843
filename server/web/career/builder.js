// Building a character, or taking a level. The server sends the form and judges each change.

/** @import { Character, Field, Plan } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { fill, h } from "../dom.js";
import { go, redraw } from "../navigation.js";
import { badge, complain, field, form, notice, panel, select } from "../ui.js";
import { frame } from "./frame.js";

const LONG_VALUE = 10;

/** @param {Record<string, string | number>} sheet */
export const facts = (sheet) =>
  h(
    "dl",
    { class: "facts" },
    Object.entries(sheet).map(([name, value]) =>
      h(
        "div",
        { class: String(value).length > LONG_VALUE && "long" },
        h("dt", null, name),
        h("dd", null, value),
      ),
    ),
  );

/** @param {Field} spec A field of the plan's form. @param {Plan} plan */
function input({ id, kind, least, most, choices }, { dice, suggested }) {
  if (kind === "choice") return select(id, Object.entries(choices), suggested[id]);
  if (kind === "number")
    return h("input", {
      name: id,
      type: "number",
      min: least,
      max: most,
      value: suggested[id],
      required: true,
    });
  return select(
    id,
    [...new Set(/** @type {number[]} */ (dice))].map((face) => [face, String(face)]),
    suggested[id],
  );
}

/** @param {Page} page @param {Character} [character] The one that takes a level. */
export async function builder({ client, catalog, query }, character) {
  const ruleset = character?.ruleset ?? query.get("ruleset") ?? catalog.rulesets[0].id;
  const subject = {
    ...(character ? { character: character.uid } : { ruleset }),
    like: query.get("like") ?? undefined,
  };
  const plan = await client.request("character.roll", subject);
  const specs = plan.form;
  const inputs = new Map(specs.map((spec) => [spec, input(spec, plan)]));
  const picks = () =>
    Object.fromEntries(
      [...inputs].map(([{ id, kind }, { value }]) => [
        id,
        kind === "choice" ? value : Number(value),
      ]),
    );
  const verdict = h("div", { class: "stack judged", role: "status" });
  const sheet = h("div");
  /** @param {Plan} judged */
  const show = (judged) => {
    fill(
      verdict,
      h(
        "div",
        { class: "row" },
        Object.entries(judged.budgets).map(([name, left]) =>
          badge(`${name}: ${left} left`, left < 0 ? "bad" : "gold"),
        ),
      ),
      judged.flaws.map((flaw) => h("p", { class: "problem" }, flaw.message)),
    );
    fill(sheet, facts(judged.sheet));
  };
  show(plan);

  // The dice are shared out, so giving one to a field trades it for that field's old die.
  let held = picks();
  /** @param {Event} event */
  const change = ({ target }) => {
    const dice = [...inputs].filter(([{ kind }]) => kind === "die").map(([, control]) => control);
    const moved = dice.find((control) => control === target);
    const other = dice.find((control) => control !== moved && control.value === moved?.value);
    if (moved && other) other.value = String(held[moved.name]);
    held = picks();
    client.request("character.roll", { ...subject, picks: held }).then(show, complain);
  };
  const groups = [...new Set(specs.map(({ group }) => group))].map((group) =>
    h(
      "fieldset",
      { onchange: change },
      h("legend", null, group || "Choices"),
      [...inputs]
        .filter(([spec]) => spec.group === group)
        .map(([spec, control]) => field(spec.label, control, spec.text)),
    ),
  );
  /** @param {Record<string, string>} values */
  const finish = async (values) => {
    const request = character ? "character.level" : "character.build";
    const made = (
      await client.request(request, { ...subject, name: values.called, picks: picks() })
    ).character;
    notice(`${made.name} is level ${made.level}.`);
    if (character && made.can_level) await redraw();
    else go(`/career/${made.uid}`);
  };
  const cards = catalog.rulesets.find((each) => each.id === ruleset)?.cards ?? [];
  const like = select(
    "like",
    cards.map(({ id, name }) => [id, name]),
    plan.like,
  );
  const here = character ? `/career/${character.uid}/level` : "/career/build";
  like.addEventListener("change", () =>
    go(`${here}?${new URLSearchParams({ ruleset, like: like.value })}`, { replace: true }),
  );
  like.dataset.key = "like";
  const name = h("input", { name: "called", required: true, maxlength: 32, autocomplete: "off" });
  return [
    frame(
      "/career",
      character ? `${character.name}: level ${plan.level}` : "Build a character",
      "The dice are rolled once. A legal build is filled in, so change only what you like.",
    ),
    h(
      "div",
      { class: "split" },
      panel(
        null,
        plan.dice.length > 0 &&
          h(
            "p",
            { class: "row" },
            "Your dice:",
            plan.dice.map((face) => h("span", { class: "rolled" }, face)),
          ),
        field("Take after", like),
        form(
          character ? "Take the level" : "Build",
          finish,
          !character && field("Name", name),
          groups,
          verdict,
        ),
      ),
      panel("The sheet", sheet),
    ),
  ];
}
