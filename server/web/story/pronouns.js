/** @import { Client, Pronouns } from "/sdk/index.js" */
import { complain, field, select } from "../ui.js";

/** @type {[Pronouns, string][]} */
const PRONOUNS = [
  ["they", "they, them"],
  ["she", "she, her"],
  ["he", "he, him"],
];

/** It is saved as soon as it is changed. @param {Client} client */
export async function pronounsField(client) {
  const control = select("", PRONOUNS, (await client.request("profile.get")).pronouns);
  control.addEventListener("change", () =>
    client
      .request("profile.pronouns", { pronouns: PRONOUNS[control.selectedIndex][0] })
      .catch(complain),
  );
  return field("Stories call you", control);
}
