// The parts that every screen is made of.

/** @import { Attributes, Child } from "./dom.js" */
import { Refused, TrialmasterError } from "/sdk/index.js";
import { byId, fill, h } from "./dom.js";

const NOTICE_SECONDS = 6;

/** A line that comes and goes, and that a screen reader says. @param {Child} text */
export function notice(text, kind = "good", seconds = NOTICE_SECONDS) {
  const line = h("p", { class: ["notice", kind] }, text);
  byId("notices").append(line);
  setTimeout(() => line.remove(), seconds * 1000);
  return line;
}

/** What to tell a person. A fault of the page's own also goes to the console. @param {unknown} error */
export function explain(error) {
  if (error instanceof TrialmasterError) return error.message;
  console.error(error);
  return "Something went wrong on this page. Reloading it loses nothing.";
}

/** @param {unknown} error */
export const complain = (error) => notice(explain(error), "bad");

/** For work in the background, which the next try or the connection's notice makes good. @param {unknown} error */
export const unlessOffline = (error) => error instanceof TrialmasterError || reportError(error);

/**
 * It ignores clicks while its action runs, and shows a refusal as a notice.
 * @param {Child} label @param {(event: MouseEvent) => unknown} action @param {Attributes} attributes
 */
export function button(label, action, attributes = null) {
  const key = typeof label === "string" ? label : undefined;
  const element = h("button", { type: "button", "data-key": key, ...attributes }, label);
  element.addEventListener("click", async (event) => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await action(event);
    } catch (error) {
      complain(error);
    }
    element.ariaBusy = null;
  });
  return element;
}

/** A link that looks like a button. @param {Child} label @param {string} path */
export const linkButton = (label, path, kind = "") =>
  h("a", { class: ["button", kind], href: `#${path}`, "data-key": path }, label);

/** @param {string} label @param {HTMLElement} control @param {Child} [hint] */
export const field = (label, control, hint) =>
  h("label", { class: "field" }, h("span", null, label), control, hint && h("small", null, hint));

/** @param {string} name @param {[value: string | number, label: string][]} options @param {unknown} [chosen] */
export const select = (name, options, chosen) =>
  h(
    "select",
    { name },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/**
 * A refusal is shown inside it, and what was typed stays.
 * @param {string} verb @param {(values: any) => unknown} submit
 * @param {Child[]} fields
 */
export function form(verb, submit, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const send = h("button", { class: "primary" }, verb);
  const element = h("form", { class: "stack" }, fields, problem, send);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.ariaBusy) return;
    send.ariaBusy = "true";
    fill(problem);
    element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } catch (error) {
      fill(problem, pointAtField(element, error));
    }
    send.ariaBusy = null;
  });
  return element;
}

/**
 * Marks the control that a refusal is about. Returns the message, with that control's label in it.
 * @param {HTMLElement} form @param {unknown} error
 */
function pointAtField(form, error) {
  const name = (error instanceof Refused && error.field) || "";
  const control = name && form.querySelector(`[name="${CSS.escape(name)}"]:not([type=hidden])`);
  if (!(control instanceof HTMLElement)) return explain(error);
  control.closest("details")?.setAttribute("open", "");
  control.ariaInvalid = "true";
  control.focus();
  const label = control.closest(".field")?.firstElementChild?.textContent;
  return explain(error).replace(`\`${name}\``, () => `“${label ?? name}”`);
}

/** Opens at once. `close()` removes it, as leaving the screen does. @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() });
  const close = button("×", () => element.close(), { class: "quiet close", "aria-label": "Close" });
  fill(element, h("div", { class: "stack" }, h("h2", null, title), children), close);
  document.body.append(element);
  element.showModal();
  return element;
}

/** @param {string} title @param {Child} text @param {string} verb @returns {Promise<boolean>} */
export const confirm = (title, text, verb) =>
  new Promise((resolve) => {
    const no = button("Cancel", () => box.close());
    const yes = button(verb, () => box.close("yes"), { class: "primary" });
    const box = dialog(title, h("p", null, text), h("div", { class: "row end" }, no, yes));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });

/** @param {Child[]} children */
export const empty = (...children) => h("div", { class: "empty" }, children);

export const waiting = (text = "One moment…") => h("p", { class: "empty waiting" }, text);

/** @param {Child} title @param {Child[]} children */
export const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, title && h("h2", null, title), children);

/** A screen's title. @param {Child} title @param {Child} [text] @param {Child[]} actions */
export const heading = (title, text, ...actions) =>
  h(
    "div",
    { class: "heading" },
    h("div", null, h("h1", null, title), text && h("p", { class: "muted" }, text)),
    h("div", { class: "row" }, actions),
  );

/** @param {Child} text */
export const badge = (text, kind = "") => h("span", { class: ["badge", kind] }, text);

/** On a phone, each row's cells wrap. @param {string} label @param {string[]} columns @param {Child[][]} rows */
export function table(label, columns, rows) {
  const head = h(
    "tr",
    null,
    columns.map((column) => h("th", { scope: "col" }, column)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      null,
      row.map((cell, index) => h("td", { "data-label": columns[index] }, cell)),
    ),
  );
  return h(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
    h("table", null, h("thead", null, head), h("tbody", null, body)),
  );
}

/** Links between a screen's parts. @param {string} label @param {[path: string, label: string][]} links @param {string} current */
export const tabs = (label, links, current) =>
  h(
    "nav",
    { class: "tabs", "aria-label": label },
    links.map(([path, text]) =>
      h("a", { href: `#${path}`, "aria-current": path === current ? "page" : null }, text),
    ),
  );

/** An address to pass on. @param {string} label @param {string} path */
export function shareLink(label, path) {
  const value = `${location.origin}/#${path}`;
  const input = h("input", { readonly: true, value, onfocus: () => input.select() });
  const copy = async () => {
    input.select();
    // On plain HTTP there is no clipboard object, but the old command still works.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else if (!document.execCommand("copy")) return notice("The link is selected. Copy it.");
    notice("Link copied.");
  };
  return h("div", { class: "share" }, field(label, input), button("Copy", copy));
}

/** @param {number} amount @param {string} currency */
export const points = (amount, currency) =>
  h("span", { class: ["points", currency] }, `${amount} `, h("span", null, currency));

/** @param {number} at Milliseconds since 1970. */
export const when = (at) =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
