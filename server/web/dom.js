// Building elements. A string is always text, so nothing that people type can become markup.

/** @typedef {Node | string | number | false | null | undefined | any[]} Child */
/** @typedef {Record<string, any> | null} Attributes */

/** @param {Child[]} children @returns {(Node | string)[]} */
const nodes = (children) =>
  /** @type {any[]} */ (children)
    .flat(9)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    // The Content-Security-Policy forbids the style attribute, but not the style object.
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (name === "class") element.setAttribute(name, nodes([value]).join(" "));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * An HTML element. `class` may be a list, `style` is an object, and `onclick` is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export const h = (tag, attributes = null, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export const s = (tag, attributes = null, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces the children. The focus passes to the new element with the same `data-key`.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** `king-of-the-peak` as `King of the peak`. @param {string} word */
export const titled = (word) => word.charAt(0).toUpperCase() + word.slice(1).replace(/[-_]/g, " ");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `A, B and C`. @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
