// A Trial Master's stall, and what the player already owns.

/** @import { Page } from "../navigation.js" */
import { portrait } from "../art/portrait.js";
import { sceneryOf } from "../art/scenery.js";
import { frame } from "../career/frame.js";
import { h, titled } from "../dom.js";
import { go, redraw } from "../navigation.js";
import {
  badge,
  button,
  confirm,
  empty,
  field,
  linkButton,
  notice,
  panel,
  points,
  select,
  table,
} from "../ui.js";

/** @param {Page} page */
export default async function vendor({ client, catalog, parts, query }) {
  const masters = (await client.request("master.list")).masters;
  const master = masters.find(({ id }) => id === parts[0]) ?? masters[0];
  const ruleset = query.get("ruleset") ?? catalog.rulesets[0].id;
  const [{ offers }, { things }, wallet] = await Promise.all([
    client.request("vendor.list", { master: master.id, ruleset }),
    client.request("inventory"),
    client.request("wallet"),
  ]);
  const stall = offers.map(({ item, name, kind, advanced, text, price, currency }) => {
    const short = price - wallet[currency];
    const buy = async () => {
      if (!(await confirm(`Buy ${name}?`, ["It costs ", points(price, currency), "."], "Buy")))
        return;
      await client.request("vendor.buy", { item });
      notice(`${name} is yours. Put it in a character's loadout.`);
      await redraw();
    };
    return h(
      "article",
      { class: "panel offer" },
      h("p", { class: "eyebrow" }, advanced && "Advanced ", kind),
      h("h3", null, name),
      h("small", null, text),
      h(
        "div",
        { class: "row apart" },
        points(price, currency),
        short > 0
          ? h("small", null, `${short} more to go`)
          : button("Buy", buy, {
              class: "primary small",
              "aria-label": `Buy ${name}`,
              "data-key": item,
            }),
      ),
    );
  });
  const owned = things.map(({ name, kind, state, wear, durability, room }) => [
    name,
    titled(kind),
    durability ? `${wear} of ${durability}` : "",
    room ? badge("In a match", "gold") : badge(titled(state), state === "ready" ? "good" : "bad"),
  ]);
  const rules = select(
    "ruleset",
    catalog.rulesets.map(({ id, name }) => [id, name]),
    ruleset,
  );
  rules.addEventListener("change", () => go(`/vendor/${master.id}?ruleset=${rules.value}`));
  const stalls = masters.map(({ id, section }) =>
    linkButton(section, `/vendor/${id}?ruleset=${ruleset}`, id === master.id ? "current" : ""),
  );
  return [
    frame("/vendor", "Vendors", "Each Trial Master takes only what their own Trials pay.", stalls),
    h(
      "section",
      { class: "master", style: { "--scenery": `url(${sceneryOf(master.place)})` } },
      portrait(`master:${master.id}`),
      h(
        "div",
        null,
        h("p", { class: "eyebrow" }, master.place),
        h("h2", null, master.name),
        h("p", null, master.text),
      ),
      field("Wares for", rules),
    ),
    stall.length
      ? h("div", { class: "grid" }, stall)
      : empty("Nothing is on sale here under these rules."),
    panel(
      "What you own",
      owned.length
        ? table("What you own", ["Name", "Kind", "Wear", "State"], owned)
        : empty("Nothing yet. Standard issue is lent to everybody."),
    ),
  ];
}
