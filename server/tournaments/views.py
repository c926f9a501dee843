"""An event as clients see it."""

from collections.abc import Mapping
from typing import cast

from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.protocol.tournament_views import (
    EntrantStatus,
    EntrantView,
    GameView,
    PairingStatus,
    PairingView,
    StandingView,
    TournamentListing,
    TournamentView,
)
from trialmaster.client_sdk.protocol.views import RoomStatus
from trialmaster.server.tournaments import entries
from trialmaster.server.tournaments.formats.brackets import RESET
from trialmaster.server.tournaments.formats.contest import TIEBREAKS
from trialmaster.server.tournaments.formats.pairing import Pairing
from trialmaster.server.tournaments.prizes import entrants_prizes
from trialmaster.server.tournaments.settings import check_in_opens, estimated_end, start_time
from trialmaster.server.tournaments.tournament import Tournament

LiveRooms = Mapping[int, tuple[RoomId, RoomStatus]]
"""The id and the status of each live game's room."""


def listing(tournament: Tournament) -> TournamentListing:
    settings, paused = tournament.settings, tournament.paused and tournament.status == "running"
    return {
        "event": tournament.id,
        "status": "paused" if paused else tournament.status,
        "name": settings.name,
        "format": settings.format,
        "mode": settings.mode,
        "seats": 2 * tournament.team_size,
        "rehearsal": settings.rehearsal,
        "starts_at": start_time(settings),
        "signed_up": len(tournament.entrants),
    }


def view(tournament: Tournament, rooms: LiveRooms, now: int) -> TournamentView:
    contest, unfinished = tournament.contest, tournament.status in ("open", "running")
    pairings = contest.pairings if contest else []
    return {
        **listing(tournament),
        "owner": tournament.owner,
        "settings": tournament.settings,
        "takes_entrants": entries.takes_entrants(tournament),
        "checking_in": entries.is_checking_in(tournament, now),
        "check_in_opens": check_in_opens(tournament.settings),
        "estimated_end": estimated_end(tournament, now) if unfinished else None,
        "tiebreaks": list(TIEBREAKS.get(tournament.settings.format, ())),
        "announcements": [{"at": at, "text": text} for at, text in tournament.announcements],
        "entrants": _entrants(tournament),
        "matches": [_match(tournament, p, rooms) for p in pairings if p.how != "empty"],
        "standings": _standings(tournament),
    }


def title(tournament: Tournament, pairing: Pairing) -> str:
    """The round's name, as in "Semifinal"."""
    if pairing.bracket == "table":
        return f"Round {pairing.round}"
    if pairing.bracket == "third":
        return "Third place"
    if pairing.bracket == "final":
        return "Final reset" if pairing.id == RESET else "Grand final"
    if tournament.settings.format == "double-elimination":
        return f"{pairing.bracket.title()} round {pairing.round}"
    left = tournament.drawn.bracket[-1].round - pairing.round
    return ("Final", "Semifinal", "Quarterfinal")[left] if left < 3 else f"Last {2 << left}"


def _entrants(tournament: Tournament) -> list[EntrantView]:
    contest = tournament.contest
    statuses: dict[str, EntrantStatus] = {
        each.id: "waiting" for each in entries.waiting(tournament)
    }
    seeds = {entrant.id: entrant.seed for entrant in tournament.entrants.values()}
    if contest:
        statuses = dict.fromkeys(contest.withdrawn, "withdrawn")
        statuses.update(dict.fromkeys(contest.disqualified, "disqualified"))
        seeds = {entrant: seed for seed, entrant in enumerate(contest.seeds, 1)}
    return [
        {
            "id": entrant.id,
            "name": entrant.name,
            "status": statuses.get(entrant.id, "in"),
            "seed": seeds[entrant.id],
            "checked_in": entrant.checked_in,
            "captain": entrant.captain or None,
            "members": [
                {"player": each, "name": tournament.names[each]} for each in entrant.members
            ],
        }
        for entrant in tournament.entrants.values()
    ]


def _match(tournament: Tournament, pairing: Pairing, rooms: LiveRooms) -> PairingView:
    games = [GameView(room=g.room, winner=g.winner or None) for g in pairing.games if g.room]
    status: PairingStatus = (
        "ended" if pairing.how else "pending" if pairing.due is None else "scheduled"
    )
    if pairing.live and pairing.live.number in rooms:
        room, status = rooms[pairing.live.number]
        games.append({"room": room, "winner": None})
    match: PairingView = {
        "id": pairing.id,
        "round": pairing.round,
        "bracket": pairing.bracket,
        "title": title(tournament, pairing),
        "status": "paused" if pairing.paused else status,
        "entrants": pairing.known,
        "slots": pairing.entrants,
        "feeds": pairing.feeds,
        "score": [pairing.wins(entrant) for entrant in pairing.known],
        "winner": pairing.winner or None,
        "how": None if pairing.how in ("", "empty") else pairing.how,
        "at": pairing.due,
        "games": games,
    }
    return {**match, "room": games[-1]["room"]} if games else match


def _standings(tournament: Tournament) -> list[StandingView]:
    prizes = entrants_prizes(tournament)
    return [
        cast(
            StandingView,
            {
                "entrant": standing.entrant,
                "place": standing.place,
                "name": tournament.entrants[standing.entrant].name,
                "wins": standing.wins,
                "losses": standing.losses,
                **standing.tiebreaks,
                "prize": prizes.get(standing.entrant, 0),
            },
        )
        for standing in (tournament.contest.standings() if tournament.contest else [])
    ]
