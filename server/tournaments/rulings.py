"""What an organizer can do to an event. Each act writes its line in the log."""

import hashlib
from collections.abc import Container
from copy import deepcopy

import msgspec

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.tournament_views import (
    NoticeKind,
    PlaceChange,
    PrizeChange,
    RulingEffects,
    UndoneMatch,
)
from trialmaster.client_sdk.protocol.tournaments import EventSettings
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import attendance, entries, progress
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.prizes import entrants_prizes, prizes_owed
from trialmaster.server.tournaments.settings import one_line, start_time
from trialmaster.server.tournaments.tournament import Change, Tournament

KEPT_ANNOUNCEMENTS = 20


def update(change: Change, by: Player, settings: EventSettings) -> None:
    tournament = change.tournament
    tournament.check_status("open", "running")
    old, new = msgspec.to_builtins(tournament.settings), msgspec.to_builtins(settings)
    changes = [f"{name} from {old[name]} to {new[name]}" for name in new if new[name] != old[name]]
    if start_time(settings) != start_time(tournament.settings):
        check_start_is_ahead(settings, change.now)
        tournament.overdue = tournament.check_in_called = False
    if changes:
        tournament.settings = settings
        change.note(by, "update", f"Changed {'; '.join(changes)}.")


def check_start_is_ahead(settings: EventSettings, now: int) -> None:
    if (start_time(settings) or now) < now:
        raise Refused("bad_request", f"The start, {settings.starts_at}, has passed.", "starts_at")


def cancel(change: Change, by: Player) -> None:
    change.tournament.check_status("open", "running")
    change.tournament.status = "cancelled"
    change.note(by, "cancel", "Cancelled the event.")
    change.notify_all("cancelled", "The event is cancelled.")


def set_paused(change: Change, by: Player, match: str | None, *, paused: bool) -> None:
    tournament, act = change.tournament, "pause" if paused else "resume"
    tournament.check_status("running")
    if match is None:
        tournament.paused = paused
        change.notify_all("paused" if paused else "resumed", f"The event is {act}d.")
    else:
        _open_match(tournament, match).paused = paused
    change.note(by, act, f"{act.title()}d {match or 'the event'}.")


def advance(change: Change, by: Player, match: str | None) -> None:
    """Cuts short the break."""
    for pairing in _matches(change.tournament, match):
        pairing.due = min(pairing.due or change.now, change.now)
    change.note(by, "advance", f"Called {match or 'the next matches'} now.")


def add_time(change: Change, by: Player, match: str | None, seconds: float) -> list[int]:
    """Lengthens breaks. Returns the games whose rooms are to gain the time."""
    pairings = _matches(change.tournament, match)
    for pairing in pairings:
        if pairing.due and pairing.due > change.now:
            pairing.due += int(seconds * 1000)
    change.note(by, "add_time", f"Added {seconds:g} seconds to {match or 'every open match'}.")
    return [game.number for pairing in pairings if (game := pairing.live)]


def announce(change: Change, by: Player, typed: str) -> None:
    tournament, text = change.tournament, one_line(typed, "text")
    tournament.announcements = [*tournament.announcements, (change.now, text)][-KEPT_ANNOUNCEMENTS:]
    change.note(by, "announce", text)
    change.notify_all("announcement", text)


def disqualify(change: Change, by: Player, typed: str, reason: str | None) -> None:
    tournament = change.tournament
    tournament.check_status("running", "ended")
    entrant, why = (
        tournament.find_entrant(typed),
        f": {one_line(reason, 'reason')}" if reason else ".",
    )
    if entrant.id not in tournament.drawn.disqualified:
        tournament.drawn.disqualified.append(entrant.id)
        change.note(by, "disqualify", f"Disqualified {entrant.name}{why}")
        text = f"You are disqualified from {tournament.settings.name}{why}"
        change.notify(entrant.members, "disqualified", text)


def substitute(
    change: Change, by: Player, leaving: str, entering: Player, unstarted: Container[int]
) -> None:
    """A captain swaps two of their own team. An organizer can also bring in an outsider."""
    tournament = change.tournament
    tournament.check_status("open", "running")
    old = tournament.find_player(leaving)
    entrant = next(e for e in tournament.entrants.values() if old in e.members)
    members, elsewhere = entrant.members, tournament.entrant_of(entering.id)
    if by.id != entrant.captain or elsewhere is not entrant:
        entries.check_organizer(tournament, by)
    if tournament.team_size == 1:
        raise Refused("bad_request", "A solo entrant has no substitutes.")
    if elsewhere not in (None, entrant):
        raise Refused("bad_request", f"{entering.name} is in another team.")
    change.note(by, "substitute", f"{entrant.name}: {entering.name} for {tournament.names[old]}.")
    if elsewhere is None:
        members.append(entering.id)
        tournament.names[entering.id] = entering.name
    here, there = members.index(old), members.index(entering.id)
    members[here], members[there] = entering.id, old
    if len(members) > tournament.team_size + tournament.settings.substitutes:
        del tournament.names[members.pop()]
        entrant.code = ""
        entrant.captain = entrant.captain if entrant.captain in members else entering.id
    change.notify([entering.id], "substituted", f"You now play for {entrant.name}.")
    # A new room would start the grace time again, which is not for a captain to do.
    for number, (pairing, _) in progress.live_games(tournament).items():
        if entrant.id in pairing.known and number in unstarted and tournament.is_run_by(by):
            pairing.games.pop()


def overrule(change: Change, by: Player, match: str, winner: str | None) -> RulingEffects:
    """Sets a match's winner, or with None has it played again. Returns all that this undoes."""
    tournament = change.tournament
    tournament.check_status("running", "ended")
    pairing, contest = tournament.find_match(match), tournament.drawn
    if len(pairing.known) < 2:
        raise Refused("bad_request", f"{pairing.id} does not have two entrants.")
    chosen = None if winner is None else tournament.find_entrant(winner)
    if chosen and chosen.id not in pairing.known:
        raise Refused("bad_request", f"{pairing.id} is {tournament.versus(pairing)}.")
    before = deepcopy(tournament)
    places = {standing.entrant: standing.place for standing in contest.standings()}
    if chosen:
        attendance.vouch_for(tournament, chosen)
    attendance.update(change)
    contest.overrule(pairing, chosen.id if chosen else None, paused=tournament.paused)
    _keep_settled_prizes(before, tournament)
    act: NoticeKind = "correct" if chosen else "replay"
    text = f"{chosen.name} wins" if chosen else "it is played again"
    change.note(by, act, f"{pairing.id}, {tournament.versus(pairing)}: {text}.")
    for entrant in pairing.known:
        change.notify(
            tournament.entrants[entrant].members, act, f"A ruling on {pairing.id}: {text}."
        )
    moved = [
        PlaceChange(entrant=s.entrant, name=name, before=places[s.entrant], after=s.place)
        for s in (contest.standings() if contest.over else ())
        if s.place != places[s.entrant]
        if (name := tournament.entrants[s.entrant].name)
    ]
    undone = _undone(before, tournament)
    repaid = _repaid(tournament, prizes_owed(before), prizes_owed(tournament))
    effects = msgspec.json.encode([pairing.id, text, undone, moved, repaid])
    confirm = hashlib.sha256(effects).hexdigest()[:16]
    return RulingEffects(
        matches=undone, places=moved, prizes=repaid, confirm=confirm, applied=False
    )


def _keep_settled_prizes(before: Tournament, after: Tournament) -> None:
    """An ending that is reopened takes back only the prizes that are at stake again."""
    prizes, after.settled_prizes = entrants_prizes(before), {}
    if prizes and not after.drawn.over:
        old, new = before.drawn.settled_places(), after.drawn.settled_places()
        same = {entrant for entrant, _ in old.items() & new.items()}
        after.settled_prizes = {each: prize for each, prize in prizes.items() if each in same}


def _undone(before: Tournament, after: Tournament) -> list[UndoneMatch]:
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


def _repaid(
    tournament: Tournament, before: dict[PlayerId, int], after: dict[PlayerId, int]
) -> list[PrizeChange]:
    return [
        {"player": player, "name": tournament.names[player], "before": old, "after": new}
        for player in before | after
        if (old := before.get(player, 0)) != (new := after.get(player, 0))
    ]


def _open_match(tournament: Tournament, typed: str) -> Pairing:
    pairing = tournament.find_match(typed)
    if pairing.how:
        raise Refused("bad_request", f"{pairing.id} is over.")
    return pairing


def _matches(tournament: Tournament, typed: str | None) -> list[Pairing]:
    tournament.check_status("running")
    if typed is None:
        return [p for p in tournament.drawn.pairings if p.due is not None and not p.how]
    pairing = _open_match(tournament, typed)
    if pairing.due is None:
        raise Refused("bad_request", f"{pairing.id} waits for earlier matches.")
    return [pairing]
