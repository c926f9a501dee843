"""The d100 numbers that a house may tune. The values are in data/numbers.yaml."""

from typing import Annotated

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.book import DiceText
from trialmaster.cards.d100.sheets import BodyPart, Effect, Size, Tag, Weapon
from trialmaster.cards.reader import Count, Modifier, Percent, Positive


@frozen
class Extents:
    life: Positive
    mana: Positive
    stamina: Positive
    endurance: Positive


@frozen
class CalledShot:
    atts: Modifier
    damage: Count
    effect: Effect | None = None


@frozen
class D100Numbers:
    extents: dict[Size, Extents]
    extent_per_apex: Count
    base_capacity: Count
    stamina_regained: Count
    mana_regained: Count
    endurance_rested: Count

    unarmed: dict[Size, DiceText]
    counter_margin: Positive
    off_hand_atts: Modifier
    crowded_atts: Modifier
    prone_atts: Modifier
    cover_prots: Count
    called_shots: dict[BodyPart, CalledShot]
    criticals: dict[Tag, Effect]

    overextend_stamina: Count
    overextend_atts: Modifier
    slip_difs: Count
    sneak_bonus: Count
    stealthy_atts: Modifier

    contest_difs: Count
    size_bonus: Count
    break_free_difs: Count
    wary_turns: Count

    feint_atts: Count
    taunt_atts: Count
    aim_atts: Count
    keep_aim_difs: Count
    guard_prots: Count
    rally_atts: Count
    study_prots: Count
    intimidate_difs: Count

    # Content that is pinned to an older match lacks these, and plays without their rules.
    injuries: dict[Tag, Annotated[tuple[Effect, ...], Meta(min_length=2)]] = Factory(dict)
    dodge_per_dexterity: Count = 0
    improvised: Weapon | None = None
    sigh_stamina: Count = 0
    slam: Count = 0
    shove_ease: Count = 0
    combo_atts: Count = 0
    combo_damage: Count = 0
    held_prots: Count = 0
    hampered_percent: Percent = 0
    overextend_endurance: Count = 0
