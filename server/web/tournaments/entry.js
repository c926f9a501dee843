// A visitor's own part in an event: signing up, checking in, and the next match.

/** @import { Action, Client, EntrantView, TournamentView } from "/sdk/index.js" */
/** @import { OwnPart } from "./own-part.js" */
/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { linkButton, notice as say, panel, shareLink } from "../ui.js";
import { actionButtons } from "./actions.js";
import { versus } from "./live.js";
import { ownEntrant } from "./own-part.js";
import { countdown, serverNow, time } from "./times.js";

/**
 * @param {TournamentView} event
 * @param {Client | undefined} client There is none for a visitor with no name.
 * @param {OwnPart | undefined} own @param {() => Promise<void>} refresh
 * @param {string} [invitedWith] The team code in the link that they followed.
 */
export function entry(event, client, own, refresh, invitedWith) {
  const { actions = [], notice = "", room, code } = own ?? {};
  if (event.status === "ended" || event.status === "cancelled")
    return notice && strip(notice, null);
  const path = `/events/${event.event}/join`;
  const mine = ownEntrant(event, client?.player);
  if (!client)
    return event.takes_entrants && strip(invitation(event), linkButton("Sign up", path, "primary"));
  if (!mine) {
    const joining = actions.find(({ inputs }) => inputs.some(({ field }) => field === "code"));
    let [text, offered] = [actions.length ? invitation(event) : "", actions];
    if (invitedWith && joining && !notice) {
      const fields = { ...joining.fields, code: invitedWith };
      text = "You are invited to a team.";
      offered = [
        { ...joining, label: "Join the team", fields, inputs: [], tone: "primary" },
        { ...joining, label: "Use another code" },
        ...actions.filter((each) => each !== joining).map(plain),
      ];
    } else if (invitedWith && !joining) {
      text = `The event has started, so its teams are closed. ${text}`;
    }
    return (
      (text || notice) &&
      strip(
        [notice && h("strong", null, `${notice} `), text],
        actionButtons(client, offered, refresh),
      )
    );
  }
  return strip(
    [h("strong", null, `Signed up as ${mine.name}. `), advice(event, mine)],
    [
      room && linkButton("Go to my match", `/room/${room}`, "primary"),
      actionButtons(client, actions, refresh),
      event.status === "open" &&
        (event.starts_at ?? 0) > serverNow() &&
        h(
          "a",
          {
            class: "button",
            href: `/api/events/${event.event}/calendar.ics`,
            download: `${event.name}.ics`,
          },
          "Add to my calendar",
        ),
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
function invitation({ status, signed_up, cap, round }) {
  if (status !== "open") return `You can join from round ${round + 1}, with no points.`;
  const full = signed_up >= cap;
  return full ? "It is full, but there is a waiting list." : "There is room for you.";
}

/** @param {TournamentView} event @param {EntrantView} mine */
function advice(event, mine) {
  const opens = event.check_in_opens;
  if (event.status === "open" && opens !== null && !mine.checked_in)
    return event.checking_in ? "Check in to keep your place." : `Check-in opens at ${time(opens)}.`;
  if (mine.status === "waiting") return "You are on the waiting list.";
  if (mine.status !== "in") return `You are ${mine.status}.`;
  const next = event.matches.find(({ how, entrants }) => !how && entrants.includes(mine.id));
  if (next?.entrants.length === 2) {
    const later = next.at && next.at > serverNow() && [", in ", countdown(next.at)];
    return [`${next.title}: ${versus(event, next)}`, later, "."];
  }
  const tableOnly = event.matches.every(({ bracket }) => bracket === "table");
  const bye = event.matches.some(
    ({ how, round, winner }) => how === "bye" && round === event.round && winner === mine.id,
  );
  const lead = tableOnly && bye ? `You have a bye in round ${event.round}, worth a point. ` : "";
  if (event.status !== "open" && !next && (!tableOnly || event.round === event.rounds))
    return tableOnly && event.settings.top_cut
      ? `${lead}The top ${event.settings.top_cut} go on once this round is over.`
      : `${lead}Your matches are over. Well fought.`;
  return `${lead}Keep this page open, and you will be taken to each match.`;
}

/** The sign-up link does what it says, unless a team is still to be chosen. @param {Client} client @param {string} id @param {string} [code] */
export async function followLink(client, id, code) {
  const { actions, organizer } = await client.request("event.actions", { event: id });
  const ways = actions.filter(
    ({ request, label }) => request === "event.register" && label !== "Return",
  );
  const fits = ways.some(({ inputs }) => (code ? inputs[0]?.field === "code" : !inputs.length));
  if (!fits || organizer) return false;
  const { name, waiting } = await client.request("event.register", { event: id, code });
  say(waiting ? `${name} is on the waiting list.` : `Signed up as ${name}.`);
  return true;
}
