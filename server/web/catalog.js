// What can be played here. It comes by HTTP, so it loads while the socket connects.

/** @import { Catalog } from "/sdk/index.js" */
import { Disconnected, Refused } from "/sdk/index.js";

/** @param {string} address @param {RequestInit} [options] */
export async function fetchJson(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Disconnected("The server cannot be reached.");
  });
  const body = await response.json().catch(() => {
    throw new Disconnected("The server cannot be reached.");
  });
  if (!response.ok) throw new Refused(body.code, body.message);
  return body;
}

/** @type {Catalog | undefined} */
let known;

/** A season may have been published since the page loaded. @returns {Promise<Catalog>} */
export const freshCatalog = async () => (known = await fetchJson("/api/catalog"));

export const loadCatalog = async () => known ?? freshCatalog();

/** @param {{id: string, name: string}[]} entries @param {string} id */
export const nameIn = (entries, id) => entries.find((each) => each.id === id)?.name ?? id;
