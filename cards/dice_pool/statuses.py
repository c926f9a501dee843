"""The dice-pool statuses.

The sums that one can add to are `test`, `attack`, `target` (the number to hit it) and `armor`.
"""

from typing import TYPE_CHECKING, Literal

from trialmaster.cards.statuses import Adds, Statuses, StatusKind

STATUSES = Statuses(
    {
        "gritting": StatusKind(
            "Has more AP on its next test this turn.",
            in_content=False,
            adds=(Adds("test", "Grit"),),
        ),
        "rattled": StatusKind("Has less AP on every test.", adds=(Adds("test", "Rattled", -1),)),
        "sharp": StatusKind("Has more AP on attacks.", adds=(Adds("attack", "Sharp"),)),
        "evasive": StatusKind(
            "Attacks on it have a higher target number.", adds=(Adds("target", "Evasive"),)
        ),
        "exposed": StatusKind(
            "Hits on it ignore some armour.", adds=(Adds("armor", "Exposed", -1),)
        ),
        "shielded": StatusKind(
            "Has armour that soaks first and does not refill.", adds=(Adds("armor", "Shielded"),)
        ),
        "burning": StatusKind("Loses HP as each of its turns begins.", harm_cause="burns"),
        "running": StatusKind("Has less AP on this turn's tests.", in_content=False),
    }
)

if TYPE_CHECKING:
    StatusName = str
else:
    StatusName = Literal[STATUSES.in_content]
