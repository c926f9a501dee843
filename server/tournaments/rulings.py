"""What an organizer can do to an event. Each act writes its line in the log."""

from collections.abc import Container, Mapping
from copy import deepcopy

import msgspec

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.tournament_views import (
    NoticeKind,
    RulingEffects,
)
from trialmaster.client_sdk.protocol.tournaments import EventSettings
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import attendance, effects, entries, progress
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.prizes import entrants_prizes
from trialmaster.server.tournaments.settings import one_line, start_time
from trialmaster.server.tournaments.tournament import Change, Tournament

KEPT_ANNOUNCEMENTS = 20


def update(change: Change, by: Player, settings: EventSettings, names: Mapping[str, str]) -> None:
    """`names` has those of its organizers and its league, by id."""
    tournament = change.tournament
    old, new = msgspec.to_builtins(tournament.settings), msgspec.to_builtins(settings)
    changes = [
        f"{name.replace('_', ' ')} from {_shown(old[name], names)} to {_shown(new[name], names)}"
        for name in new
        if new[name] != old[name]
    ]
    if start_time(settings) != start_time(tournament.settings):
        check_start_is_ahead(settings, change.now)
        tournament.overdue = tournament.check_in_called = False
    if changes:
        tournament.settings = settings
        change.note(by, "update", f"Changed {'; '.join(changes)}.")


def _shown(value: object, names: Mapping[str, str]) -> str:
    if isinstance(value, list):
        return ", ".join(_shown(each, names) for each in value) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else names.get(str(value), str(value))


def check_start_is_ahead(settings: EventSettings, now: int) -> None:
    if (start_time(settings) or now) < now:
        raise Refused("bad_request", f"The start, {settings.starts_at}, has passed.", "starts_at")


def cancel(change: Change, by: Player) -> None:
    change.tournament.check_status("open", "running")
    change.tournament.status = "cancelled"
    change.note(by, "cancel", "Cancelled the event.")
    change.turn_down(f"{change.tournament.settings.name} is cancelled.")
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
    change.note(by, "advance", f"Ended the break{f' before {match}' if match else ''}.")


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


def disqualify(change: Change, by: Player, typed: str, reason: str | None) -> RulingEffects:
    tournament = change.tournament
    tournament.check_status("running", "ended")
    entrant, why = (
        tournament.find_entrant(typed),
        f": {one_line(reason, 'reason')}" if reason else ".",
    )
    before = deepcopy(tournament)
    if entrant.id not in tournament.drawn.disqualified:
        tournament.drawn.disqualified.append(entrant.id)
        change.note(by, "disqualify", f"Disqualified {entrant.name}{why}")
        text = f"You are disqualified from {tournament.settings.name}{why}"
        change.notify(entrant.members, "disqualified", text)
    progress.advance(change)
    remark = f"{entrant.name} goes last, with no prize. This cannot be undone."
    return effects.between(before, tournament, entrant.id, [remark])


def start(
    change: Change, by: Player, unclaimed: Container[PlayerId], *, keep: bool
) -> RulingEffects:
    before = deepcopy(change.tournament)
    dropped, tournament = progress.start(change, by, keep=keep), change.tournament
    remarks, field = dropped, tournament.entrants.values()
    if short := [each.name for each in field if 0 < len(each.members) < tournament.team_size]:
        remarks.append(f"Short of players: {', '.join(short)}.")
    if waiting := sum(player in unclaimed for player in tournament.names):
        remarks.append(f"Claim links that have not been used: {waiting}.")
    return effects.between(before, change.tournament, "start", remarks)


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
        tournament.former.pop(entering.id, None)
        tournament.applicants.pop(entering.id, None)
    here, there = members.index(old), members.index(entering.id)
    members[here], members[there] = entering.id, old
    if len(members) > tournament.team_size + tournament.settings.substitutes:
        change.send_away(members[-1:], f"{entering.name} has taken your place in {entrant.name}.")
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
    if chosen:
        attendance.vouch_for(tournament, chosen)
    attendance.update(change)
    contest.overrule(pairing, chosen.id if chosen else None, paused=tournament.paused)
    _keep_settled_prizes(before, tournament)
    act: NoticeKind = "correct" if chosen else "replay"
    text = f"{chosen.name} wins" if chosen else "it is played again"
    caution = f" {_caution(before, chosen.id)}".rstrip() if chosen else ""
    change.note(by, act, f"{pairing.id}, {tournament.versus(pairing)}: {text}.{caution}")
    for entrant in pairing.known:
        change.notify(
            tournament.entrants[entrant].members, act, f"A ruling on {pairing.id}: {text}."
        )
    remarks = [
        remark
        for entrant in ([chosen.id] if chosen else pairing.known)
        if (remark := _caution(before, entrant))
    ]
    remarks.append(f"{pairing.id}, {tournament.versus(pairing)}: {text}.")
    if before.find_match(pairing.id).live:
        remarks.append("Its present game is called off.")
    if before.drawn.over and not contest.over:
        league = ", and is out of its league's table until then" * bool(tournament.settings.league)
        remarks.append(f"The event is open again until its matches are over{league}.")
    return effects.between(before, tournament, pairing.id, remarks)


def _caution(tournament: Tournament, key: str) -> str:
    contest, name = tournament.drawn, tournament.entrants[key].name
    if key in contest.disqualified:
        return f"{name} is disqualified, and still stays last, plays no more and wins no prize."
    return f"{name} has withdrawn, and plays no more." if key in contest.withdrawn else ""


def _keep_settled_prizes(before: Tournament, after: Tournament) -> None:
    """An ending that is reopened takes back only the prizes that are at stake again."""
    prizes, after.settled_prizes = entrants_prizes(before), {}
    if prizes and not after.drawn.over:
        old, new = before.drawn.settled_places(), after.drawn.settled_places()
        same = {entrant for entrant, _ in old.items() & new.items()}
        after.settled_prizes = {each: prize for each, prize in prizes.items() if each in same}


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
