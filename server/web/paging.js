// A table that grows by a page at a time.

/** @import { Child } from "./dom.js" */
import { fill, h } from "./dom.js";
import { button, empty, table } from "./ui.js";

/**
 * @param {{label: string, columns: string[], none: string}} about
 * @template {{next: string | null}} Reply
 * @param {(after?: string) => Promise<Reply>} fetchPage
 * @param {(page: Reply) => Child[][]} rowsOf
 */
export async function pagedTable({ label, columns, none }, fetchPage, rowsOf) {
  const element = h("div", { class: "stack" });
  /** @type {Child[][]} */
  const rows = [];
  /** @param {string} [after] */
  const grow = async (after) => {
    const page = await fetchPage(after);
    rows.push(...rowsOf(page));
    const { next } = page;
    const more = next && button("Show more", () => grow(next));
    fill(element, rows.length ? table(label, columns, rows) : empty(none), more);
  };
  await grow();
  return element;
}
