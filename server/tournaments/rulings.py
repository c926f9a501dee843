"""What an organizer can do to an event. Each act writes its line in the log."""

import hashlib
from collections.abc import Container
from copy import deepcopy

import msgspec

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.events import EventSettings
from trialmaster.client_sdk.wire import Json
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import attendance, entries, progress
from trialmaster.server.tournaments.event import Draft, Event
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.prizes import entrants_prizes, prizes_owed
from trialmaster.server.tournaments.settings import one_line, start_time

KEPT_ANNOUNCEMENTS = 20


def update(draft: Draft, by: Player, settings: EventSettings) -> None:
    event = draft.event
    event.check_status("open", "running")
    old, new = msgspec.to_builtins(event.settings), msgspec.to_builtins(settings)
    changes = [f"{name} from {old[name]} to {new[name]}" for name in new if new[name] != old[name]]
    if start_time(settings) != start_time(event.settings):
        check_start_is_ahead(settings, draft.now)
        event.overdue = event.check_in_called = False
    if changes:
        event.settings = settings
        draft.note(by, "update", f"Changed {'; '.join(changes)}.")


def check_start_is_ahead(settings: EventSettings, now: int) -> None:
    if (start_time(settings) or now) < now:
        raise Refused("bad_request", f"The start, {settings.starts_at}, has passed.")


def cancel(draft: Draft, by: Player) -> None:
    draft.event.check_status("open", "running")
    draft.event.status = "cancelled"
    draft.note(by, "cancel", "Cancelled the event.")
    draft.tell_all("cancelled", "The event is cancelled.")


def set_paused(draft: Draft, by: Player, match: str | None, *, paused: bool) -> None:
    event, act = draft.event, "pause" if paused else "resume"
    event.check_status("running")
    if match is None:
        event.paused = paused
        draft.tell_all(f"{act}d", f"The event is {act}d.")
    else:
        _open_match(event, match).paused = paused
    draft.note(by, act, f"{act.title()}d {match or 'the event'}.")


def advance(draft: Draft, by: Player, match: str | None) -> None:
    """Cuts short the break."""
    for pairing in _matches(draft.event, match):
        pairing.due = min(pairing.due or draft.now, draft.now)
    draft.note(by, "advance", f"Called {match or 'the next matches'} now.")


def add_time(draft: Draft, by: Player, match: str | None, seconds: float) -> list[int]:
    """Lengthens breaks. Returns the games whose rooms are to gain the time."""
    pairings = _matches(draft.event, match)
    for pairing in pairings:
        if pairing.due and pairing.due > draft.now:
            pairing.due += int(seconds * 1000)
    draft.note(by, "add_time", f"Added {seconds:g} seconds to {match or 'every open match'}.")
    return [game.number for pairing in pairings if (game := pairing.live)]


def announce(draft: Draft, by: Player, typed: str) -> None:
    event, text = draft.event, one_line(typed)
    event.announcements = [*event.announcements, (draft.now, text)][-KEPT_ANNOUNCEMENTS:]
    draft.note(by, "announce", text)
    draft.tell_all("announcement", text)


def disqualify(draft: Draft, by: Player, typed: str, reason: str | None) -> None:
    event = draft.event
    event.check_status("running", "ended")
    entrant, why = event.find_entrant(typed), f": {one_line(reason)}" if reason else "."
    if entrant.id not in event.drawn.disqualified:
        event.drawn.disqualified.append(entrant.id)
        draft.note(by, "disqualify", f"Disqualified {entrant.name}{why}")
        text = f"You are disqualified from {event.settings.name}{why}"
        draft.tell(entrant.members, "disqualified", text)


def substitute(
    draft: Draft, by: Player, leaving: str, entering: Player, unstarted: Container[int]
) -> None:
    """A captain swaps two of their own team. An organizer can also bring in an outsider."""
    event = draft.event
    event.check_status("open", "running")
    old = event.find_player(leaving)
    entrant = next(e for e in event.entrants.values() if old in e.members)
    members, elsewhere = entrant.members, event.entrant_of(entering.id)
    if by.id != entrant.captain or elsewhere is not entrant:
        entries.check_organizer(event, by)
    if event.team_size == 1:
        raise Refused("bad_request", "A solo entrant has no substitutes.")
    if elsewhere not in (None, entrant):
        raise Refused("bad_request", f"{entering.name} is in another team.")
    draft.note(by, "substitute", f"{entrant.name}: {entering.name} for {event.names[old]}.")
    if elsewhere is None:
        members.append(entering.id)
        event.names[entering.id] = entering.name
    here, there = members.index(old), members.index(entering.id)
    members[here], members[there] = entering.id, old
    if len(members) > event.team_size + event.settings.substitutes:
        del event.names[members.pop()]
        entrant.code = ""
        entrant.captain = entrant.captain if entrant.captain in members else entering.id
    draft.tell([entering.id], "substituted", f"You now play for {entrant.name}.")
    # A new room would start the grace time again, which is not for a captain to do.
    for number, (pairing, _) in progress.live_games(event).items():
        if entrant.id in pairing.known and number in unstarted and event.is_run_by(by):
            pairing.games.pop()


def overrule(draft: Draft, by: Player, match: str, winner: str | None) -> Json:
    """Sets a match's winner, or with None has it played again. Returns all that this undoes."""
    event = draft.event
    event.check_status("running", "ended")
    pairing, contest = event.find_match(match), event.drawn
    if len(pairing.known) < 2:
        raise Refused("bad_request", f"{pairing.id} does not have two entrants.")
    chosen = None if winner is None else event.find_entrant(winner)
    if chosen and chosen.id not in pairing.known:
        raise Refused("bad_request", f"{pairing.id} is {event.versus(pairing)}.")
    before = deepcopy(event)
    places = {standing.entrant: standing.place for standing in contest.standings()}
    if chosen:
        attendance.vouch_for(event, chosen)
    attendance.update(draft)
    contest.overrule(pairing, chosen.id if chosen else None, paused=event.paused)
    _keep_settled_prizes(before, event)
    act, text = ("correct", f"{chosen.name} wins") if chosen else ("replay", "it is played again")
    draft.note(by, act, f"{pairing.id}, {event.versus(pairing)}: {text}.")
    for entrant in pairing.known:
        draft.tell(event.entrants[entrant].members, act, f"A ruling on {pairing.id}: {text}.")
    effects = {
        "matches": _undone(before, event),
        "places": [
            {"entrant": s.entrant, "name": name, "before": places[s.entrant], "after": s.place}
            for s in (contest.standings() if contest.over else ())
            if s.place != places[s.entrant]
            if (name := event.entrants[s.entrant].name)
        ],
        "prizes": _repaid(event, prizes_owed(before), prizes_owed(event)),
    }
    digest = hashlib.sha256(msgspec.json.encode([pairing.id, text, effects])).hexdigest()
    return {**effects, "confirm": digest[:16]}


def _keep_settled_prizes(before: Event, after: Event) -> None:
    """An ending that is reopened takes back only the prizes that are at stake again."""
    prizes, after.settled_prizes = entrants_prizes(before), {}
    if prizes and not after.drawn.over:
        old, new = before.drawn.settled_places(), after.drawn.settled_places()
        same = {entrant for entrant, _ in old.items() & new.items()}
        after.settled_prizes = {each: prize for each, prize in prizes.items() if each in same}


def _undone(before: Event, after: Event) -> list[Json]:
    """The other matches that lose an entrant."""
    now = {pairing.id: pairing.entrants for pairing in after.drawn.bracket}

    def is_undone(old: Pairing) -> bool:
        new = now.get(old.id, [None, None])
        return any(was not in (None, each) for was, each in zip(old.entrants, new, strict=True))

    return [
        {"id": old.id, "text": after.versus(old), "played": bool(old.games or old.how == "ruling")}
        for old in before.drawn.bracket
        if old.known and is_undone(old)
    ]


def _repaid(event: Event, before: dict[str, int], after: dict[str, int]) -> list[Json]:
    return [
        {"player": player, "name": event.names[player], "before": old, "after": new}
        for player in before | after
        if (old := before.get(player, 0)) != (new := after.get(player, 0))
    ]


def _open_match(event: Event, typed: str) -> Pairing:
    pairing = event.find_match(typed)
    if pairing.how:
        raise Refused("bad_request", f"{pairing.id} is over.")
    return pairing


def _matches(event: Event, typed: str | None) -> list[Pairing]:
    event.check_status("running")
    if typed is None:
        return [p for p in event.drawn.pairings if p.due is not None and not p.how]
    pairing = _open_match(event, typed)
    if pairing.due is None:
        raise Refused("bad_request", f"{pairing.id} waits for earlier matches.")
    return [pairing]
