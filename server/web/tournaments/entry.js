// A visitor's own part in an event: signing up, checking in, and the next match.

/** @import { Action, Client, EntrantView, TournamentView } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { linkButton, panel, shareLink } from "../ui.js";
import { actionButtons } from "./actions.js";
import { clock, versus } from "./live.js";

/**
 * @param {TournamentView} event
 * @param {Client | undefined} client There is none for a visitor with no name.
 * @param {Action[]} actions @param {() => Promise<void>} refresh
 * @param {string} [invitedWith] The team code in the link that they followed.
 */
export async function entry(event, client, actions, refresh, invitedWith) {
  if (event.status === "ended" || event.status === "cancelled") return null;
  const path = `/events/${event.event}/join`;
  const mine = event.entrants.find(({ members }) =>
    members.some(({ player }) => player === client?.player),
  );
  if (!client)
    return event.takes_entrants && strip(invitation(event), linkButton("Sign up", path, "primary"));
  if (!mine) {
    const joining = actions.find(({ inputs }) => inputs.some(({ field }) => field === "code"));
    let [text, offered] = [invitation(event), actions];
    if (invitedWith && joining) {
      const fields = { ...joining.fields, code: invitedWith };
      text = "You are invited to a team.";
      offered = [
        { ...joining, label: "Join the team", fields, inputs: [], tone: "primary" },
        { ...joining, label: "Use another code" },
        ...actions.filter((each) => each !== joining).map(plain),
      ];
    } else if (invitedWith) {
      text = `The event has started, so its teams are closed. ${actions.length ? text : ""}`;
    }
    return (
      (actions.length > 0 || invitedWith) && strip(text, actionButtons(client, offered, refresh))
    );
  }
  const { room, code } = await client.request("event.status", { event: event.event });
  return strip(
    [h("strong", null, `Signed up as ${mine.name}. `), advice(event, mine)],
    [
      room && linkButton("Go to my match", `/room/${room}`, "primary"),
      actionButtons(client, actions, refresh),
    ],
    code && shareLink(`Teammates join by this link, or with the code ${code}`, `${path}/${code}`),
  );
}

/** @param {Action} action @returns {Action} */
const plain = (action) => ({ ...action, tone: "plain" });

/** @param {Child} text @param {Child} buttons @param {Child} [more] */
const strip = (text, buttons, more) =>
  panel(
    null,
    h("div", { class: "row apart" }, h("p", null, text), h("div", { class: "row" }, buttons), more),
  );

/** @param {TournamentView} event */
function invitation({ status, signed_up, settings }) {
  if (status !== "open") return "You can join the next round.";
  const full = signed_up >= (settings.cap ?? Infinity);
  return full ? "It is full, but there is a waiting list." : "There is room for you.";
}

/** @param {TournamentView} event @param {EntrantView} mine */
function advice(event, mine) {
  const opens = event.check_in_opens;
  if (event.status === "open" && opens !== null && !mine.checked_in)
    return event.checking_in
      ? "Check in to keep your place."
      : `Check-in opens at ${clock(opens)}.`;
  if (mine.status === "waiting") return "You are on the waiting list.";
  if (mine.status !== "in") return `You are ${mine.status}.`;
  const next = event.matches.find(({ how, entrants }) => !how && entrants.includes(mine.id));
  if (next?.entrants.length === 2) {
    const later = next.at && next.at > Date.now() ? `, at ${clock(next.at)}` : "";
    return `${next.title}: ${versus(event, next)}${later}.`;
  }
  if (!next && event.matches.some(({ bracket }) => bracket !== "table"))
    return "Your matches are over. Well fought.";
  return "Keep this page open, and you will be taken to each match.";
}
