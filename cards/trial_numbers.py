"""The house's numbers for the Proving Grounds and the Coliseum."""

from typing import Annotated

from attrs import frozen
from msgspec import Meta

from trialmaster.cards.maps import Distance
from trialmaster.cards.monsters import Difficulty
from trialmaster.cards.reader import Count, Percent, Positive


@frozen
class ProvingGroundsNumbers:
    round_limit: Positive
    return_after: Positive
    beacon_points: Positive
    peak_points: Positive
    lantern_reach: Distance
    traps: Annotated[int, Meta(ge=0, le=100)]
    trap_harm_percent: Percent
    scores_from: Positive = 1
    raised_health_percent: Percent = 0
    peak_majority_from: Positive | None = None


@frozen
class ColiseumNumbers:
    round_limit: Positive
    purse_percent: dict[Difficulty, Count]
    tag_team_health_percent: Positive
    bench_recovery_percent: Percent
    riot_waves: Annotated[int, Meta(ge=1, le=10)]
    riot_wave_every: Positive
    riot_health_percent: Positive
    riot_points_a_round: Count
    riot_points_for_standing: Count
    tag_team_attack_steps: Count = 0
