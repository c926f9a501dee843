/** @import { Outline } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
import { portrait } from "../art/portrait.js";
import { heading, tabs } from "../ui.js";

/** @type {[string, string][]} */
const PARTS = [
  ["/career", "Characters"],
  ["/ladders", "Ladders"],
  ["/vendor", "Vendors"],
  ["/boneyard", "Boneyard"],
  ["/statement", "Statement"],
  ["/discoveries", "Discoveries"],
  ["/profile", "History"],
];

/** The top of each screen of a career. @param {string} path @param {Child} title @param {Child} text @param {Child[]} actions */
export const frame = (path, title, text, ...actions) => [
  tabs("Career", PARTS, path),
  heading(title, text, actions),
];

/** The face that the character also has on the board. @param {Outline} character */
export const likeness = ({ uid }) => portrait(`character:${uid}`);
