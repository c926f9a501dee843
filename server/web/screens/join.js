// An invitation to a room or a party. Its code expires, so the address becomes the room's own.

import { Refused } from "/sdk/index.js";
import { h } from "../dom.js";
import { accepted, describe, isOpen } from "../invitations.js";
import { go } from "../navigation.js";
import { button, linkButton, waiting } from "../ui.js";

/** @param {import("../navigation.js").Page} page */
export default async function join({ client, catalog, parts: [code] }) {
  const [invitation, { party }] = await Promise.all([
    client.request("invitation.get", { code }),
    client.request("party.get"),
  ]);
  const { room, team } = invitation;
  const seated = room
    ? client.player in room.players || room.game_master?.player === client.player
    : party?.code === code;
  const open = isOpen(invitation);
  const leaving = !room && !seated && (party?.members.length ?? 0) > 1;
  const accept = async () => {
    if (!room) await client.request("party.join", { code });
    else
      await client.join({ code, team }).catch((error) => {
        // Somebody else has just taken the seat beside the host.
        if (!(team && error instanceof Refused && error.code === "room_full")) throw error;
        return client.join({ code });
      });
    go(room ? `/room/${room.room}` : "/party", { replace: true });
  };
  if (seated || (accepted.delete(code) && open && !leaving)) return accept().then(() => waiting());
  const closed = room?.status === "waiting" ? "No seat is free" : "This has already begun";
  const watch = () => go(`/watch/${room?.room}?code=${encodeURIComponent(code)}`);
  return h(
    "div",
    { class: "welcome stack" },
    h("h1", null, open ? "An invitation" : closed),
    h(
      "div",
      { class: "panel stack" },
      describe(catalog, invitation),
      leaving && h("p", null, "You would leave the party that you are in."),
      open
        ? button(room ? "Take my seat" : "Join the party", accept, {
            class: "primary",
            autofocus: true,
          })
        : button("Watch instead", watch, { class: "primary" }),
      linkButton("Not now", "/", "quiet"),
    ),
  );
}
