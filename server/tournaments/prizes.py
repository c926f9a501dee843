"""Who has won what."""

from itertools import groupby

from trialmaster.server.tournaments.event import Event


def prize_fund(event: Event) -> int:
    return 0 if event.settings.rehearsal else sum(event.settings.prizes)


def entrants_prizes(event: Event) -> dict[str, int]:
    """Those who share a place share the prizes of the places that they fill."""
    contest = event.contest
    if contest is None or not prize_fund(event) or event.status == "cancelled":
        return {}
    barred = {*contest.disqualified, *contest.absent}
    if not contest.over:
        return {each: prize for each, prize in event.settled_prizes.items() if each not in barred}
    standings = [s for s in contest.standings() if s.entrant not in barred]
    prizes = list(event.settings.prizes)
    won: dict[str, int] = {}
    if standings and standings[0].place > 1:
        prizes[0] = 0
    for _, sharing in groupby(standings, lambda standing: standing.place):
        entrants = [standing.entrant for standing in sharing]
        pot, prizes = sum(prizes[: len(entrants)]), prizes[len(entrants) :]
        won |= dict.fromkeys(entrants, pot // len(entrants))
    return {entrant: prize for entrant, prize in won.items() if prize}


def prizes_owed(event: Event) -> dict[str, int]:
    """Those of a team who came get equal shares, its substitutes too."""
    return {
        member: share
        for entrant, prize in entrants_prizes(event).items()
        for member in event.attending(event.entrants[entrant])
        if (share := prize // len(event.attending(event.entrants[entrant])))
    }
