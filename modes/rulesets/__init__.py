"""Every ruleset, by the name that rooms and content files use. A new one needs a line here."""

from trialmaster.modes.rulesets.action_points.rules import RULESET as ACTION_POINTS
from trialmaster.modes.rulesets.d100.rules import RULESET as D100
from trialmaster.modes.rulesets.dice_pool.rules import RULESET as DICE_POOL

RULESETS = {ruleset.id: ruleset for ruleset in (D100, ACTION_POINTS, DICE_POOL)}
DEFAULT_RULESET = D100.id
