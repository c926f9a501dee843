/** @import { Picture } from "/sdk/index.js" */
import { h } from "../dom.js";

/** @param {Picture} picture @param {string} kind */
export const pictureOf = ({ path, alt }, kind) => h("img", { class: kind, src: path, alt });
