"""The d100 statuses. One can add to the sums `atts`, `prots`, `damage` and `speed`."""

from typing import TYPE_CHECKING, Literal

from attrs import frozen

from trialmaster.cards.statuses import Adds, Statuses, StatusKind


@frozen
class D100Status(StatusKind):
    resisted_by: str = "constitution"
    """The skill of the check against an effect's `difs`."""
    holds: bool = False
    """Its bearer loses its turns, and cannot react."""
    bars_reactions: bool = False
    lasts: bool = False
    """An effect's `turns` do not end it."""
    ends_on: tuple[Literal["attack", "move"], ...] = ()


STATUSES = Statuses(
    {
        "mending": D100Status("Regains Life as each turn begins.", heal_cause="mending"),
        "bleeding": D100Status("Loses Life as each turn begins.", harm_cause="bleeding"),
        "poisoned": D100Status("Loses Life as each turn begins.", harm_cause="poison"),
        "burning": D100Status(
            "Loses Life as each turn begins.", harm_cause="the flames", resisted_by="resistance"
        ),
        "stunned": D100Status("Loses the turn, and cannot react.", holds=True),
        "immobilized": D100Status(
            "Loses the turn, but for a roll to break free.", holds=True, resisted_by="strength"
        ),
        "prone": D100Status(
            "Cannot Dodge, has lower ATTS, and must crawl or stand up.",
            resisted_by="agility",
            lasts=True,
        ),
        "slowed": D100Status("Moves less far.", adds=(Adds("speed", "Slowed", -1),)),
        "hasted": D100Status(
            "Moves further. Three squares above base speed buy a seventh second.",
            adds=(Adds("speed", "Hasted"),),
        ),
        "confused": D100Status(
            "Cannot use abilities or Traits, or react.",
            bars_reactions=True,
            resisted_by="willpower",
        ),
        "weakened": D100Status("Has lower ATTS.", adds=(Adds("atts", "Weakened", -1),)),
        "diseased": D100Status("Regains nothing as a round ends, until a rest.", lasts=True),
        "arm injured": D100Status(
            "Has lower ATTS until a rest.", adds=(Adds("atts", "Injured arm", -1),), lasts=True
        ),
        "leg injured": D100Status(
            "Moves less far until a rest.", adds=(Adds("speed", "Injured leg", -1),), lasts=True
        ),
        "arm severed": D100Status(
            "Has much lower ATTS, and cannot grapple or use the off hand, until a rest.",
            adds=(Adds("atts", "Severed arm", -1),),
            lasts=True,
        ),
        "leg severed": D100Status(
            "Moves much less far, and cannot dash, until a rest.",
            adds=(Adds("speed", "Severed leg", -1),),
            lasts=True,
        ),
        "enchanted": D100Status(
            "Its weapon deals more damage.", adds=(Adds("damage", "Enchantment"),)
        ),
        "playing dead": D100Status(
            "Enemies cannot pick it as a target until its next turn, and it cannot react.",
            in_content=False,
            bars_reactions=True,
        ),
        "inspired": D100Status("Has higher ATTS.", adds=(Adds("atts", "Inspired"),)),
        "aiming": D100Status(
            "The next attack gains ATTS. Moving ends it, and so can a wound.",
            in_content=False,
            adds=(Adds("atts", "Aim"),),
            ends_on=("attack", "move"),
        ),
        "warded": D100Status("Has higher PROTS.", adds=(Adds("prots", "Warded"),)),
        "guarding": D100Status(
            "Has higher PROTS until the next turn.",
            in_content=False,
            adds=(Adds("prots", "Guarding"),),
        ),
        "exposed": D100Status("Has lower PROTS.", adds=(Adds("prots", "Exposed", -1),)),
        "feinting": D100Status(
            "The next attack on the fooled enemy gains ATTS.", in_content=False, ends_on=("attack",)
        ),
        "stealthy": D100Status(
            "Harder to shoot or cast at until the next turn.",
            in_content=False,
            ends_on=("attack", "move"),
        ),
        "restrained": D100Status(
            "Held in a grapple. Loses the turn, but for a roll to break free.",
            in_content=False,
            holds=True,
        ),
        "panic": D100Status(
            "Cannot attack, and makes a Panic Check as each turn begins.",
            in_content=False,
            bars_reactions=True,
        ),
        "lucky": D100Status("The next D100 gains a d4 for each point of Luck.", in_content=False),
        "off balance": D100Status(
            "The next attack on this fighter in this turn is a combo, in half the time.",
            in_content=False,
        ),
        "taunted": D100Status("Has lower ATTS against everyone but the taunter.", in_content=False),
        "wary": D100Status("Cannot be stunned, immobilized or grappled.", in_content=False),
        "winded": D100Status("Ran out of Stamina, and cannot move this turn.", in_content=False),
    }
)

if TYPE_CHECKING:
    StatusName = str
else:
    StatusName = Literal[STATUSES.in_content]
