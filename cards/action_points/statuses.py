"""The action-points statuses. The sums that one can add to are `off`, `def` and `md`."""

from typing import TYPE_CHECKING, Literal

from trialmaster.cards.statuses import Adds, Statuses, StatusKind

STATUSES = Statuses(
    {
        "surprised": StatusKind("Meets the next attack with base DEF alone, and cannot dodge it."),
        "emboldened": StatusKind("Has more OFF.", adds=(Adds("off", "Emboldened"),)),
        "shaken": StatusKind("Has less OFF.", adds=(Adds("off", "Shaken", -1),)),
        "guarded": StatusKind("Has more DEF.", adds=(Adds("def", "Guarded"),)),
        "poisoned": StatusKind("Loses HP as each of its turns begins.", harm_cause="poison"),
        "debit": StatusKind("AP that its next turn will lack.", in_content=False),
        "dying": StatusKind(
            "Down, and losing 1 LIFE a round until healed above 0 HP.", in_content=False
        ),
        "knocked out": StatusKind(
            "Down at 0 END. It gets up when some END comes back.", in_content=False
        ),
        "covering up": StatusKind(
            "Has given up its next turn, for more PD and MD until then.",
            in_content=False,
            adds=(Adds("def", "Covering up"), Adds("md", "Covering up")),
        ),
        "standing fast": StatusKind("Will not dodge until its next turn.", in_content=False),
        "sidearm drawn": StatusKind("Holds its second weapon.", in_content=False),
        "empty-handed": StatusKind(
            "Has stowed its weapon, and fights with its fists.", in_content=False
        ),
    }
)

if TYPE_CHECKING:
    StatusName = str
else:
    StatusName = Literal[STATUSES.in_content]
