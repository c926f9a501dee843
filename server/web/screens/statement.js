/** @import { Page } from "../navigation.js" */
import { frame } from "../career/frame.js";
import { h, titled } from "../dom.js";
import { badge, empty, linkButton, panel, points, table, when } from "../ui.js";

/** @param {Page} page */
export default async function statement({ client, query }) {
  const before = query.has("before") ? Number(query.get("before")) : undefined;
  const { lines, next, debts, daily = [] } = await client.request("statement", { before });
  const rows = lines.map(({ at, currency, amount, cause, debt, balance }) => [
    h("b", null, `${amount < 0 ? "−" : "+"}${Math.abs(amount)} ${titled(currency)}`),
    [cause, " ", debt && badge("Debt", "bad")],
    `${balance} ${debt ? "owed" : titled(currency)}`,
    h("small", null, when(at)),
  ]);
  const owed = Object.entries(debts).filter(([, amount]) => amount);
  return [
    frame("/statement", "Statement", "Every point that came or went, and why."),
    owed.map(([currency, amount]) =>
      h(
        "p",
        { class: "problem" },
        "You owe ",
        points(amount, currency),
        ". Your next earnings repay it.",
      ),
    ),
    rows.length
      ? panel(null, table("Transfers", ["Amount", "Cause", "Balance", "When"], rows))
      : empty("Nothing yet. A Trial that you play to its end pays."),
    h(
      "div",
      { class: "row" },
      before && linkButton("Newest", "/statement"),
      next && linkButton("Older", `/statement?before=${next}`),
    ),
    panel(
      "The daily cut",
      h(
        "p",
        null,
        `Once you have earned ${daily[0]?.every} of a currency within 24 hours, its matches pay half. It halves again with each ${daily[0]?.every} more.`,
      ),
      h(
        "ul",
        { class: "list" },
        daily.map(({ currency, earned, percent }) =>
          h(
            "li",
            null,
            h("span", null, points(earned, currency), " earned"),
            h("b", null, percent < 100 ? `Pays ${percent}%` : "Pays in full"),
          ),
        ),
      ),
    ),
  ];
}
