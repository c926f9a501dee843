"""An event as clients see it."""

from collections.abc import Container, Mapping
from typing import NamedTuple, cast

from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.leagues import LeagueRef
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
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import entries
from trialmaster.server.tournaments.formats.brackets import RESET
from trialmaster.server.tournaments.formats.contest import TIEBREAKS, Standing
from trialmaster.server.tournaments.formats.pairing import Game, Pairing
from trialmaster.server.tournaments.prizes import entrants_prizes
from trialmaster.server.tournaments.settings import (
    cap_of,
    check_in_opens,
    estimated_end,
    start_time,
)
from trialmaster.server.tournaments.tournament import Tournament
from trialmaster.server.tournaments.working import plain_number

LiveRooms = Mapping[int, tuple[RoomId, RoomStatus]]
"""The id and the status of each live game's room."""

_SCORING = {
    "swiss": "A win, a bye and a walkover score 1 point each. A loss or a missed round scores 0.",
    "round-robin": "A win and a walkover score 1 point each. A loss or a round off scores 0.",
}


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


class Context(NamedTuple):
    """What a view needs that is not stored with the event."""

    version: int
    rooms: LiveRooms
    staff: list[Player]
    league: LeagueRef | None
    now: int
    awaited: Container[PlayerId] = ()


def view(
    tournament: Tournament, context: Context, same: TournamentView | None = None
) -> TournamentView:
    """`same` is a view of this version and these rooms, whose long lists are used again."""
    contest, unfinished = tournament.contest, tournament.status in ("open", "running")
    now = context.now
    minute = now - now % 60_000  # So that followers can share an unchanged view.
    return {
        **listing(tournament),
        "version": context.version,
        "owner": tournament.owner,
        "organizers": [{"player": each.id, "name": each.name} for each in context.staff],
        "league": context.league,
        "settings": tournament.settings,
        "cap": cap_of(tournament.settings),
        "takes_entrants": entries.takes_entrants(tournament),
        "checking_in": entries.is_checking_in(tournament, now),
        "check_in_opens": check_in_opens(tournament.settings),
        "estimated_end": estimated_end(tournament, minute) if unfinished else None,
        "round": contest.round if contest else 0,
        "rounds": contest.table_rounds if contest else 0,
        "scoring": _SCORING.get(tournament.settings.format, ""),
        "tiebreaks": list(TIEBREAKS.get(tournament.settings.format, ())),
        "announcements": [{"at": at, "text": text} for at, text in tournament.announcements],
        "entrants": same["entrants"] if same else _entrants(tournament),
        "matches": same["matches"] if same else _matches(tournament, context),
        "standings": same["standings"] if same else _standings(tournament),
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
    absent = set()
    if contest:
        missed = {player for player, state in tournament.attendance.items() if state == "missed"}
        absent = {
            e
            for e in contest.absent
            if contest.over or missed.intersection(tournament.entrants[e].members)
        }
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
            "absent": entrant.id in absent,
            "captain": entrant.captain or None,
            "members": [
                {"player": each, "name": tournament.names[each]} for each in entrant.members
            ],
        }
        for entrant in tournament.entrants.values()
    ]


def _matches(tournament: Tournament, context: Context) -> list[PairingView]:
    pairings = tournament.contest.pairings if tournament.contest else []
    return [_match(tournament, each, context) for each in pairings if each.how != "empty"]


def _match(tournament: Tournament, pairing: Pairing, context: Context) -> PairingView:
    rooms = context.rooms
    games = [_game(tournament, game, game.room) for game in pairing.games if game.room]
    status: PairingStatus = (
        "ended" if pairing.how else "pending" if pairing.due is None else "scheduled"
    )
    cancelled = tournament.status == "cancelled" and not pairing.how
    if pairing.live and pairing.live.number in rooms and not cancelled:
        room, status = rooms[pairing.live.number]
        games.append(_game(tournament, pairing.live, room))
    match: PairingView = {
        "id": pairing.id,
        "round": pairing.round,
        "bracket": pairing.bracket,
        "title": title(tournament, pairing),
        "status": "cancelled" if cancelled else "paused" if pairing.paused else status,
        "entrants": pairing.known,
        "slots": pairing.entrants,
        "feeds": pairing.feeds,
        "score": [pairing.wins(entrant) for entrant in pairing.known],
        "winner": pairing.winner or None,
        "how": None if pairing.how in ("", "empty") else pairing.how,
        "at": pairing.due,
        "games": games,
    }
    if pairing.live and status == "waiting":
        called = (player for lineup in pairing.live.lineups for player in lineup)
        match["awaited"] = [tournament.name_of(each) for each in called if each in context.awaited]
    return {**match, "room": games[-1]["room"]} if games else match


def _game(tournament: Tournament, game: Game, room: RoomId) -> GameView:
    shown = GameView(room=room, winner=game.winner or None)
    if tournament.team_size > 1:
        shown["lineups"] = [
            [{"player": each, "name": tournament.name_of(each)} for each in lineup]
            for lineup in game.lineups
        ]
        shown["absent"] = game.absent
    return shown


def _standings(tournament: Tournament) -> list[StandingView]:
    """An event that was called off has no places."""
    if tournament.contest is None or tournament.status == "cancelled":
        return []
    prizes = entrants_prizes(tournament)
    return [_standing(tournament, each, prizes) for each in tournament.contest.standings()]


def _standing(tournament: Tournament, standing: Standing, prizes: dict[str, int]) -> StandingView:
    shown = {
        "entrant": standing.entrant,
        "place": standing.place,
        "name": tournament.entrants[standing.entrant].name,
        "wins": standing.wins,
        "losses": standing.losses,
        **{name: plain_number(value) for name, value in standing.tiebreaks.items()},
        "prize": prizes.get(standing.entrant, 0),
        "alive": standing.alive,
    }
    if standing.cut:
        shown |= {"table_place": standing.table_place}
        shown |= {"cut_wins": standing.cut[0], "cut_losses": standing.cut[1]}
    return cast(StandingView, shown)
