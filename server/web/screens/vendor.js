// A Trial Master's stall, for the character in hand, and what the player already owns.

/** @import { Fit, Offer, Outline, Thing } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { portrait } from "../art/portrait.js";
import { sceneryOf } from "../art/scenery.js";
import { difference } from "../career/facts.js";
import { frame } from "../career/frame.js";
import { inHand, takeInHand } from "../career/in-hand.js";
import { nameIn } from "../catalog.js";
import { h, listed, titled } from "../dom.js";
import { go, redraw } from "../navigation.js";
import { badge, button, complain, confirm, dialog, empty, field, linkButton } from "../ui.js";
import { notice, panel, points, select, table } from "../ui.js";

/** @param {Fit} fit @param {Outline} character */
function fitting({ obstacles, changes, replaces, loadout }, { name }) {
  if (obstacles.length)
    return h("p", { class: "problem" }, `${name} cannot use it. ${obstacles.join(" ")}`);
  if (!Object.keys(loadout).length)
    return h("p", { class: "muted" }, `${name} carries this already.`);
  return [
    changes.map(({ label, before, after, unit }) =>
      h("p", null, `${label} ${before} → ${after}${unit}`, difference(before, after)),
    ),
    replaces.length > 0 && h("small", null, `In place of ${listed(replaces)}.`),
  ];
}

/** @param {Page} page @param {Offer} offer @param {Outline} [character] */
function showPurchase({ client }, { item, name, price, currency, fit }, character) {
  const wearer = fit && !fit.obstacles.length && !character?.room ? character : undefined;
  const buy = async (equip = false) => {
    await client.request("vendor.buy", { item });
    const loadout = { character: wearer?.uid ?? "", loadout: fit?.loadout ?? {} };
    const worn = equip && (await client.request("character.equip", loadout).catch(complain));
    notice(
      worn
        ? `${wearer?.name} now carries ${name}.`
        : `${name} is yours. Put it in a character's loadout.`,
    );
    await redraw();
  };
  const box = dialog(
    `Buy ${name}?`,
    h(
      "p",
      null,
      "It costs ",
      points(price, currency),
      ". You can return it until it has been in a match.",
    ),
    fit && character && h("div", { class: "fit" }, fitting(fit, character)),
    h(
      "div",
      { class: "row end" },
      button("Cancel", () => box.close()),
      button("Buy", () => buy(), { class: !wearer && "primary" }),
      wearer && button("Buy and equip", () => buy(true), { class: "primary" }),
    ),
  );
}

/** @param {Page} page @param {Offer} offer @param {number} funds @param {Thing[]} things @param {Outline} [character] */
function offerCard(page, offer, funds, things, character) {
  const owned = things.filter(
    (t) => t.ruleset === offer.ruleset && t.gear === offer.gear[0],
  ).length;
  const { item, name, kind, advanced, text, price, currency, fit, suits, needs_rank: rank } = offer;
  const save = async () => {
    await page.client.request("progress.save_for", { item });
    notice(`You are saving for ${name}. Play shows how far you have come.`);
  };
  const attributes = { class: "primary small", "aria-label": `Buy ${name}`, "data-key": item };
  return h(
    "article",
    { class: ["panel offer", page.query.get("item") === item && "sought"] },
    h(
      "p",
      { class: "eyebrow" },
      advanced && "Advanced ",
      kind,
      " ",
      character && suits === character.like && badge("Suits you", "gold"),
    ),
    h("h3", null, name, owned > 0 && [" ", badge(`You own ${owned}`, "good")]),
    h(
      "div",
      { class: "stack" },
      h("small", null, text),
      fit && character && h("div", { class: "fit" }, fitting(fit, character)),
    ),
    h(
      "div",
      { class: "row apart" },
      points(price, currency),
      price > funds || rank
        ? [
            price > funds && h("small", null, `${price - funds} more to go`),
            button("Save up", save, {
              class: "small",
              "aria-label": `Save up for ${name}`,
              "data-key": item,
            }),
          ]
        : button("Buy", () => showPurchase(page, offer, character), attributes),
    ),
  );
}

/** @param {Page} page @param {Thing} thing */
function thingRow({ client }, { id, name, kind, state, wear, durability, room, refund, currency }) {
  const giveBack = async () => {
    const text = [
      "You get ",
      points(refund ?? 0, currency ?? ""),
      " back. If it came in a set, the whole set goes back.",
    ];
    if (!(await confirm(`Return ${name}?`, text, "Return"))) return;
    await client.request("vendor.return", { thing: id });
    await redraw();
  };
  return [
    h("b", null, name),
    titled(kind),
    durability ? `Worn ${wear} of ${durability}` : "",
    room ? badge("In a match", "gold") : badge(titled(state), state === "ready" ? "good" : "bad"),
    !!refund &&
      button("Return", giveBack, {
        class: "small",
        "aria-label": `Return ${name}`,
        "data-key": id,
      }),
  ];
}

/** @param {Page} page */
export default async function vendor(page) {
  const { client, catalog, parts, query } = page;
  const { masters, rulesets } = catalog;
  const [{ characters }, wallet] = await Promise.all([
    client.request("character.list"),
    client.request("wallet"),
  ]);
  const richest = masters.toSorted((a, b) => wallet[b.currency] - wallet[a.currency])[0];
  const master = masters.find(({ id }) => id === parts[0]) ?? richest;
  // A purchase may make another the richest, and must not change the stall.
  if (!parts[0])
    history.replaceState(null, "", `#/vendor/${master.id}${query.size ? `?${query}` : ""}`);
  const character = query.has("ruleset") ? undefined : inHand(characters);
  const ruleset = character?.ruleset ?? query.get("ruleset") ?? rulesets[0].id;
  const [{ offers }, { things }] = await Promise.all([
    client.request("vendor.list", { master: master.id, ruleset, character: character?.uid }),
    client.request("inventory"),
  ]);
  /** @type {[string, string][]} */
  const buyers = characters.map((each) => [
    each.uid,
    `${each.name} (${nameIn(rulesets, each.ruleset)})`,
  ]);
  for (const { id, name } of rulesets) buyers.push([id, `Anybody under ${name}`]);
  const buyer = select("buyer", buyers, character?.uid ?? ruleset);
  buyer.addEventListener("change", () => {
    const own = buyer.selectedIndex < characters.length;
    if (own) takeInHand(buyer.value);
    go(`/vendor/${master.id}${own ? "" : `?ruleset=${buyer.value}`}`, { replace: true });
  });
  const stalls = masters.map(({ id, section }) =>
    linkButton(
      section,
      `/vendor/${id}${query.has("ruleset") ? `?ruleset=${ruleset}` : ""}`,
      id === master.id ? "current" : "",
    ),
  );
  /** What was asked for, then what suits the character, and last what it cannot use. @param {Offer} offer */
  const place = ({ item, suits, fit }) =>
    item === query.get("item") ? -2 : (fit?.obstacles.length ?? 0) || -(suits === character?.like);
  const tiers = [...new Set(offers.map(({ tier }) => tier))].sort();
  const stall = tiers.map((tier) => {
    const shelf = offers.filter((each) => each.tier === tier).sort((a, b) => place(a) - place(b));
    const [usable, rest] = [false, true].map((unfit) =>
      shelf
        .filter(({ fit }) => !!fit?.obstacles.length === unfit)
        .map((offer) => offerCard(page, offer, wallet[offer.currency], things, character)),
    );
    const rank = shelf[0].needs_rank;
    return [
      h("h2", null, `Tier ${tier} `, rank && badge(`Opens at the Rank ${rank}`)),
      h("div", { class: "grid" }, usable),
      rest.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, `${rest.length} that ${character?.name} cannot use`),
          h("div", { class: "grid" }, rest),
        ),
    ];
  });
  setTimeout(() => document.querySelector(".sought")?.scrollIntoView({ block: "center" }));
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
      field("Wares for", buyer),
    ),
    !characters.length &&
      h(
        "p",
        null,
        "Only a character of your own carries what you buy. ",
        h("a", { href: "#/career/adopt" }, "Make one"),
        ".",
      ),
    stall.length ? stall : empty("Nothing is on sale here under these rules."),
    panel(
      "What you own",
      things.length
        ? table(
            "What you own",
            ["Name", "Kind", "Wear", "State", "Unused"],
            things.map((thing) => thingRow(page, thing)),
          )
        : empty("Nothing yet. Standard issue is lent to everybody."),
    ),
  ];
}
