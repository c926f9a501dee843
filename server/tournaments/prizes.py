"""Who has won what."""

from itertools import groupby

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.tournaments.tournament import Tournament


def prize_fund(tournament: Tournament) -> int:
    return 0 if tournament.settings.rehearsal else sum(tournament.settings.prizes)


def entrants_prizes(tournament: Tournament) -> dict[str, int]:
    """Those who share a place share the prizes of the places that they fill."""
    contest = tournament.contest
    if contest is None or not prize_fund(tournament) or tournament.status == "cancelled":
        return {}
    barred = {*contest.disqualified, *contest.absent}
    if not contest.over:
        return {
            each: prize for each, prize in tournament.settled_prizes.items() if each not in barred
        }
    standings = [s for s in contest.standings() if s.entrant not in barred]
    prizes = list(tournament.settings.prizes)
    won: dict[str, int] = {}
    if standings and standings[0].place > 1:
        prizes[0] = 0
    for _, sharing in groupby(standings, lambda standing: standing.place):
        entrants = [standing.entrant for standing in sharing]
        pot, prizes = sum(prizes[: len(entrants)]), prizes[len(entrants) :]
        won |= dict.fromkeys(entrants, pot // len(entrants))
    return {entrant: prize for entrant, prize in won.items() if prize}


def prizes_owed(tournament: Tournament) -> dict[PlayerId, int]:
    """Those of a team who came get equal shares, its substitutes too."""
    return {
        member: share
        for entrant, prize in entrants_prizes(tournament).items()
        for member in tournament.attending(tournament.entrants[entrant])
        if (share := prize // len(tournament.attending(tournament.entrants[entrant])))
    }
