// `#/recap/ROOM`: how a story ended, who named whom, every secret, and the whole of it to read again.

import { Refused } from "/sdk/index.js";
import { h } from "../dom.js";
import { Glossary } from "../glossary.js";
import { download, viewsOf } from "../replay-download.js";
import { fallen, finds } from "../story/sidebar.js";
import { Transcript } from "../story/transcript.js";
import { heading, linkButton, panel } from "../ui.js";

/** @param {import("../navigation.js").Page} page */
export default async function recap(page) {
  const replay = await download(page);
  const steps = viewsOf(replay);
  const [{ view }, events] = [steps[steps.length - 1], steps.flatMap((step) => step.events)];
  if (!view.story) throw new Refused("not_found", "Only a story has a recap.");
  const transcript = new Transcript(
    new Glossary(page.catalog, replay.ruleset),
    (player) => view.seats[player].name,
  );
  transcript.add(events);
  const secrets = Object.entries(view.secrets ?? {}).map(([key, secret]) => {
    const holders = events.flatMap((event) =>
      event.type === "unlocked" && event.unlock === key && event.player
        ? view.seats[event.player].name
        : [],
    );
    return [key, { ...secret, name: `${holders.join(", ")}: ${secret.name}` }];
  });
  const ending = events.findLast(({ type }) => type === "ending");
  return [
    heading(
      `Recap: ${view.story.season.title}`,
      events.at(-1)?.text,
      linkButton("Discoveries", "/discoveries"),
    ),
    ending && panel(view.story.ending?.title, h("p", { class: "prose" }, ending.text)),
    h(
      "div",
      { class: "columns" },
      fallen(view),
      h(
        "div",
        { class: "stack" },
        finds("Secrets that were kept", Object.fromEntries(secrets)),
        finds("Clues", view.story.clues),
      ),
    ),
    panel("The whole story", transcript.element),
  ];
}
