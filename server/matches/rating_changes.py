"""How a finished match moves its players' ratings."""

from collections.abc import Mapping

from openskill.models import PlackettLuceRating
from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import RatingChange
from trialmaster.server.matches.match_weight import Credit
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.standings import ratings
from trialmaster.server.standings.ratings import MODEL, shown


def rate(
    connection: Connection, finished: FinishedMatch, credit: Mapping[PlayerId, Credit]
) -> dict[PlayerId, RatingChange]:
    """Returns each person's `before` and `after`, which are equal if it did not count for them."""
    seats, ruleset = finished.seats, finished.settings.ruleset
    if not finished.settings.rated or len({seats[p].team for p in finished.people}) < 2:
        return {}
    before = ratings.load(connection, seats, ruleset)
    teams: dict[str, list[PlayerId]] = {}
    for player, seat in seats.items():
        teams.setdefault(seat.team, []).append(player)

    def after_ranks(ranks: dict[str, int]) -> dict[PlayerId, PlackettLuceRating]:
        sides = [[before[player] for player in team] for team in teams.values()]
        rated = MODEL.rate(sides, ranks=[ranks[team] for team in teams])
        return {PlayerId(str(rating.name)): rating for side in rated for rating in side}

    winning = {seats[player].team for player in finished.outcome.winners}
    ranks = {team: int(team not in winning) for team in teams}
    ranks |= {seats[p].team: place for p, place in finished.outcome.places.items() if p in seats}
    full, after = after_ranks(ranks), {}
    for player in finished.people:
        old, own = before[player], credit[player]
        if own.at_fault:
            # The uncertainty stays, since less of it would raise the rating that is shown.
            last = full[player]
            if not (seats[player].conceded and player in finished.outcome.places):
                last = after_ranks({**ranks, seats[player].team: max(ranks.values()) + 1})[player]
            after[player] = MODEL.rating(min(old.mu, last.mu), old.sigma)
        elif own.for_rating:
            new = full[player]
            share = own.for_rating / 100 * (own.effort / 100 if new.mu > old.mu else 1)
            mu, sigma = (new.mu - old.mu) * share, (new.sigma - old.sigma) * share
            after[player] = MODEL.rating(old.mu + mu, old.sigma + sigma)
    ratings.save(connection, ruleset, after)
    after = before | after
    return {
        p: RatingChange(before=shown(before[p]), after=shown(after[p])) for p in finished.people
    }
