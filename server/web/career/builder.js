// Building a character, or taking a level. The server sends the form and judges each change.

/** @import { Character, Field, Plan } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { fill, h, listed } from "../dom.js";
import { go, redraw } from "../navigation.js";
import { badge, button, complain, field, form, notice, panel, select } from "../ui.js";
import { facts, figures } from "./facts.js";
import { frame } from "./frame.js";

const MAX_PICK = 1000;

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
  const subject = character ? { character: character.uid } : { ruleset };
  const plan = await client.request("character.roll", {
    ...subject,
    like: query.get("like") ?? undefined,
  });
  const cards = catalog.rulesets.find((each) => each.id === ruleset)?.cards ?? [];
  const like = select(
    "like",
    cards.map(({ id, name }) => [id, name]),
    plan.like,
  );
  const inputs = new Map(plan.form.map((spec) => [spec, input(spec, plan)]));
  const picks = () =>
    Object.fromEntries(
      [...inputs].map(([{ id, kind }, { value }]) => [
        id,
        kind === "choice" ? value : Number(value),
      ]),
    );
  const groups = new Map(plan.form.map(({ group }) => [group, h("span")]));
  const verdict = h("div", { class: "stack judged", role: "status" });
  const [sheet, model] = [h("div", { class: "stack" }), h("span")];
  let [held, changed] = [picks(), false];
  let before = character?.figures ?? plan.figures ?? [];

  /** @param {Plan} judged */
  const show = (judged) => {
    const left = Object.entries(judged.budgets).map(([name, points]) => {
      const shown = badge(
        `${groups.has(name) ? "" : `${name}: `}${points} left`,
        points < 0 ? "bad" : "gold",
      );
      groups.get(name)?.replaceChildren(shown);
      return !groups.has(name) && shown;
    });
    fill(
      verdict,
      figures(judged.figures ?? [], before),
      left.some(Boolean) && h("div", { class: "row" }, left),
      judged.flaws.map((flaw) => h("p", { class: "problem" }, flaw.message)),
    );
    const { gear = [], figures: shown = [] } = judged;
    fill(
      sheet,
      facts(judged.sheet),
      gear.length > 0 && h("p", null, `Carries ${listed(gear)}.`),
      shown.map(({ label, text }) => text && h("small", null, `${label}: ${text}`)),
    );
    fill(
      model,
      cards.find(({ id }) => id === like.value)?.text,
      " It sets the suggestion, and the gear that is lent.",
    );
    suggestion.hidden = !changed;
  };
  const judge = (given = picks()) =>
    client.request("character.roll", { ...subject, like: like.value, picks: given });
  const suggest = async () => {
    const judged = await judge({});
    for (const [{ id }, control] of inputs) control.value = String(judged.suggested[id]);
    [held, changed, before] = [picks(), false, character?.figures ?? judged.figures ?? []];
    show(judged);
  };
  const suggestion = button("Go back to the suggestion", suggest, { class: "small" });
  like.addEventListener("change", () => (changed ? judge().then(show) : suggest()).catch(complain));
  show(plan);

  // The dice are shared out, so giving one to a field trades it for that field's old die.
  /** @param {Event} event */
  const change = ({ target }) => {
    const dice = [...inputs].filter(([{ kind }]) => kind === "die").map(([, control]) => control);
    const moved = dice.find((control) => control === target);
    const other = dice.find((control) => control !== moved && control.value === moved?.value);
    if (moved && other) other.value = String(held[moved.name]);
    [held, changed] = [picks(), true];
    if (
      [...inputs.values()].every(({ value }) => value && Math.abs(Number(value) || 0) <= MAX_PICK)
    )
      judge().then(show, complain);
  };
  const fieldsets = [...groups].map(([group, budget]) =>
    h(
      "fieldset",
      { class: "group", oninput: change },
      h("legend", null, group || "Choices", " ", budget),
      [...inputs]
        .filter(([spec]) => spec.group === group)
        .map(([spec, control]) => field(spec.label, control, spec.text)),
    ),
  );
  /** @param {Record<string, string>} values */
  const finish = async (values) => {
    const request = character ? "character.level" : "character.build";
    const made = (
      await client.request(request, {
        ...subject,
        like: like.value,
        name: values.called,
        picks: picks(),
      })
    ).character;
    notice(`${made.name} is level ${made.level}.`);
    if (character && made.can_level) await redraw();
    else go(`/career/${made.uid}`);
  };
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
        field("Take after", like, model),
        suggestion,
        form(
          character ? "Take the level" : "Build",
          finish,
          !character && field("Name", name),
          fieldsets,
          verdict,
        ),
      ),
      panel("The sheet", sheet),
    ),
  ];
}
