/** @import { Glossary } from "../glossary.js" */
import { entry } from "../glossary.js";
import { dialog } from "../ui.js";

const TOPICS = [
  ["The run", "One of you dies in each episode. The last must escape alone."],
  [
    "Votes",
    "The most votes win. Ghosts break a tie, then bots, then the dice. A bot never outvotes a person.",
  ],
  [
    "Doom",
    "The clock runs on when the party stalls or blunders, and in some episodes with every scene. When it is full, the one with the least health dies.",
  ],
  [
    "Checks",
    "Each button shows the chance to pass. Open a name under The party for that character's sheet.",
  ],
  [
    "Ballots",
    "You name who dies, in secret. Only the count is shown until the story ends. The last two face an ordeal instead.",
  ],
  [
    "Ghosts",
    "The dead play on. They break ties, choose what the living meet, and set monsters on them.",
  ],
  [
    "What you carry",
    "It is lost with you, so hand it over in time. A secret is yours alone until you reveal it.",
  ],
  [
    "Stepping away",
    "Pause keeps the run for another day. After two missed decisions the party goes on without your vote, until you press I'm back.",
  ],
];

/** @param {Glossary} glossary */
export const showStoryHelp = (glossary) =>
  dialog(
    "How a story is played",
    TOPICS.map(([name, text]) => entry(name, text)),
    glossary.listing(),
  );
