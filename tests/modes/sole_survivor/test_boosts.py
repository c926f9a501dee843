from random import Random

from support.battles import shipped
from support.seasons import Party, draft
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, play_out


def test_luck_can_be_called_on_for_a_check_and_then_recharges():
    ordeal = {"death": {"by": "ordeal", "skill": "agility", "difs": 50, "text": "{victim} falls."}}
    party = Party(draft({"end": ordeal}))
    assert "Call on Luck" not in party.labels("Ann")
    party.pick("Bo", "Call on Luck")
    assert "Call on Luck" not in party.labels("Bo")
    party.time_out()
    lucky = [check for check in party.events_of("check") if "Luck" in check["sums"]["Total"]]
    assert [check["text"].split()[0] for check in lucky] == ["Bo"]


def test_grit_can_be_called_on_in_a_dice_pool_season():
    told = []

    def noting(match, player, rng):
        answer = match.suggest(player, rng)
        if answer.key != "boost:grit":
            return answer
        match.answer(player, answer)
        told.append(match.story.combat.party[player].statuses["gritting"].amount)
        return match.suggest(player, rng)

    library, mode, season = (
        with_shipped(shipped()),
        MODES["sole-survivor"],
        {"season": "cold-berth"},
    )
    match = new_match(library, mode, "dice-pool", 3, Random(1), season)
    assert play_out(match, Random(1), {"party": noting}).outcome
    assert min(told) > 0
