// A visitor's own part in an event: signing up, checking in, and the next match.

/** @import { Json } from "/sdk/index.js" */
/** @import { EventActions } from "./console.js" */
import { h } from "../dom.js";
import { button, confirm, field, linkButton, panel, shareLink } from "../ui.js";
import { substitution } from "./console.js";
import { clock, versus } from "./live.js";

/**
 * @param {Json} event @param {EventActions} [actions] There is none for a visitor with no name.
 * @param {string} [code] The team code in the link that they followed.
 */
export async function entry(event, actions, code) {
  if (event.status === "ended" || event.status === "cancelled") return null;
  const me = actions?.client.player;
  const mine = event.entrants.find((/** @type {Json} */ entrant) =>
    entrant.members.some((/** @type {Json} */ { player }) => player === me),
  );
  const parts = actions && mine ? await own(actions, mine) : invitation(event, actions, code);
  return parts && panel(null, h("div", { class: "row apart" }, parts));
}

/** @param {Json} event @param {EventActions} [actions] @param {string} [code] */
function invitation(event, actions, code) {
  const open = event.status === "open";
  if (!open && !(event.format === "swiss" && event.settings.late_entry)) return null;
  const text = h("p", null, open ? "There is room for you." : "You can join the next round.");
  if (open && event.signed_up >= (event.settings.cap ?? Infinity))
    text.textContent = "It is full, but there is a waiting list.";
  if (!actions) return [text, linkButton("Sign up", `/events/${event.event}/join`, "primary")];
  if (event.seats === 2) return [text, actions.button("Sign up", "register", {}, "primary")];
  if (open && code)
    return [
      h("p", null, "You are invited to a team."),
      actions.button("Join the team", "register", { code }, "primary"),
    ];
  const hint = "Name a new team, and you are its captain. Empty: we find you a team.";
  const register = (/** @type {Json} */ { team }) =>
    actions.act("register", { team: team.trim() || null });
  const fields = () => [field("Team", h("input", { name: "team", maxlength: 32 }), hint)];
  const join = actions.asking(
    "Join a team",
    (values) => actions.act("register", values),
    () => [
      field(
        "Team code",
        h("input", { name: "code", required: true, autocomplete: "off" }),
        "Your captain has it.",
      ),
    ],
    "",
  );
  const signUp = actions.asking("Sign up", register, fields, "primary");
  return [text, h("div", { class: "row" }, signUp, open && join)];
}

/** @param {EventActions} actions @param {Json} mine */
async function own(actions, mine) {
  const { event } = actions;
  const { room, code } = await actions.ask("status");
  const next = event.matches.find(
    (/** @type {Json} */ match) => !match.how && match.entrants.includes(mine.id),
  );
  const unchecked = event.status === "open" && event.check_in_opens !== null && !mine.checked_in;
  const early = event.check_in_opens > Date.now();
  const bracket = event.matches.some((/** @type {Json} */ match) => match.bracket !== "table");
  let text = "Keep this page open, and you will be taken to each match.";
  if (unchecked)
    text = early
      ? `Check-in opens at ${clock(event.check_in_opens)}.`
      : "Check in to keep your place.";
  else if (mine.status === "waiting") text = "You are on the waiting list.";
  else if (mine.status !== "in") text = `You are ${mine.status}.`;
  else if (next?.entrants.length === 2)
    text = `${next.title}: ${versus(event, next)}${next.at > Date.now() ? `, at ${clock(next.at)}` : ""}.`;
  else if (!next && bracket) text = "Your matches are over. Well fought.";
  const withdraw = async () => {
    if (await confirm("Withdraw?", "You play no more matches.", "Withdraw"))
      await actions.act("withdraw");
  };
  const playing = mine.status === "waiting" || (mine.status === "in" && (next || !bracket));
  const captain = mine.captain === actions.client.player && mine.members.length > event.seats / 2;
  return [
    h("p", null, h("strong", null, `Signed up as ${mine.name}. `), text),
    h(
      "div",
      { class: "row" },
      room && linkButton("Go to my match", `/room/${room}`, "primary"),
      unchecked && !early && actions.button("Check in", "check_in", {}, "primary"),
      mine.status === "withdrawn" &&
        !bracket &&
        actions.button("Return", "register", {}, "primary"),
      playing && captain && substitution(actions, mine.members),
      playing && button("Withdraw", withdraw, { class: "quiet small" }),
    ),
    code &&
      shareLink(
        `Teammates join by this link, or with the code ${code}`,
        `/events/${event.event}/join/${code}`,
      ),
  ];
}
