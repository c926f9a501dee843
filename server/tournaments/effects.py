"""What a ruling would change, shown before it is made."""

import hashlib

import msgspec

from trialmaster.client_sdk.protocol.tournament_views import (
    PlaceChange,
    PrizeChange,
    RulingEffects,
    UndoneMatch,
)
from trialmaster.server.tournaments import consequences
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.prizes import prizes_owed
from trialmaster.server.tournaments.tournament import Tournament


def between(
    before: Tournament, after: Tournament, ruling: str, remarks: list[str]
) -> RulingEffects:
    """`ruling` says what was done, so that its `confirm` fits no other."""
    undone, moved = [], []
    if before.contest:
        undone, moved = _undone(before, after), _moved(before, after)
        remarks = [*remarks, *_walkovers(before, after)]
    repaid = _repaid(before, after)
    everything = msgspec.json.encode([ruling, undone, moved, repaid, remarks])
    confirm = hashlib.sha256(everything).hexdigest()[:16]
    return RulingEffects(
        matches=undone, places=moved, prizes=repaid, remarks=remarks, confirm=confirm, applied=False
    )


def _moved(before: Tournament, after: Tournament) -> list[PlaceChange]:
    places = {standing.entrant: standing.place for standing in before.drawn.standings()}
    return [
        PlaceChange(entrant=s.entrant, name=name, before=places[s.entrant], after=s.place)
        for s in (after.drawn.standings() if after.drawn.over else ())
        if s.place != places[s.entrant]
        if (name := after.entrants[s.entrant].name)
    ]


def _walkovers(before: Tournament, after: Tournament) -> list[str]:
    old = {pairing.id: pairing for pairing in before.drawn.pairings}
    return [
        consequences.unplayed(after, pairing)
        + " Its game is called off." * bool(pairing.id in old and old[pairing.id].live)
        for pairing in after.drawn.pairings
        if pairing.how == "walkover" and old.get(pairing.id) != pairing
    ]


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


def _repaid(before: Tournament, after: Tournament) -> list[PrizeChange]:
    was, now = prizes_owed(before), prizes_owed(after)
    return [
        {"player": player, "name": after.name_of(player), "before": old, "after": new}
        for player in was | now
        if (old := was.get(player, 0)) != (new := now.get(player, 0))
    ]
