"""What a match does to the characters that fought it: XP, RP, wear and the Boneyard."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from sqlalchemy import Connection

from trialmaster.cards.house import Purse
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.machine import OWN, Showing
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.building import can_level
from trialmaster.server.careers.holdings import COMPANION, Character, Holding, Thing
from trialmaster.server.economy.credit import Credit
from trialmaster.server.economy.pay import Pay, full_purse
from trialmaster.server.rooms.verdict import Verdict


def settle_careers(
    connection: Connection, verdict: Verdict, credit: Mapping[str, Credit], pays: Mapping[str, Pay]
) -> Json:
    """Returns a report for each player who fielded a character."""
    showings = verdict.outcome.showings
    owners = [player for player, showing in showings.items() if showing.card.startswith(OWN)]
    reports = {}
    for player in owners:
        (character,) = Character.where(connection, room=verdict.room, player=player)
        carried = Thing.where(connection, room=verdict.room, player=player)
        reports[player] = _settle(verdict, character, carried, credit[player], pays.get(player))
        for holding in (character, *carried):
            holding.save(connection)
    return reports


def _settle(
    verdict: Verdict, character: Character, carried: list[Thing], credit: Credit, pay: Pay | None
) -> Json:
    armoury = armoury_of(verdict.library, character.ruleset)
    numbers, showing = armoury.numbers, verdict.outcome.showings[character.player]
    xp, rp = _gains(verdict, character.player, credit, pay)
    rp, rank = max(rp, -character.rp), numbers.rank_of(character.rp)
    character.xp += xp
    character.rp += rp
    lines = [f"{character.name}: {xp:+} XP, {rp:+} RP."]
    if numbers.rank_of(character.rp) != rank:
        lines.append(f"New Rank: {numbers.rank_of(character.rp)}.")
    if can_level(armoury, character):
        lines.append("A new level is waiting.")
    lost: list[Holding] = []
    # A rival who leaves at once must not cost the other side its gear.
    spared = credit.nothing and not credit.at_fault and showing.condition == "up"
    if not (verdict.terms.harmless or spared):
        character.endurance = showing.left.get(armoury.builder.endurance, 0) if xp else 0
        lost = list(_losses(verdict, character, carried, showing))
    if lost:
        lines.append(f"To the Boneyard: {', '.join(f'{h.name} ({h.state})' for h in lost)}.")
    return {"character": character.uid, "xp": xp, "rp": rp, "text": " ".join(lines)}


def _gains(verdict: Verdict, player: str, credit: Credit, pay: Pay | None) -> tuple[int, int]:
    """XP and RP. What cuts a match's pay cuts what it gains alike."""
    house = verdict.library.house
    numbers, purse = house.numbers.career, house.numbers.pay.purses.get(verdict.mode.id)
    master = next((m for m in house.masters.values() if m.currency == verdict.mode.currency), None)
    if master is None or purse is None or pay is None:
        return 0, 0
    if credit.nothing:
        return 0, -numbers.rp_conceded * credit.at_fault
    full = max(1, full_purse(player, verdict.outcome, purse))
    stakes = Purse(master.xp.win, master.xp.loss), Purse(numbers.rp_win, -numbers.rp_loss)
    xp, rp = (full_purse(player, verdict.outcome, stake) * pay.points / full for stake in stakes)
    return ceil(xp), round(rp)


def _losses(
    verdict: Verdict, character: Character, carried: list[Thing], showing: Showing
) -> Iterator[Holding]:
    fell = _fall(verdict, character, showing)
    if fell:
        yield character
    wear = 1 + fell * verdict.library.house.numbers.career.wear_for_falling
    used = Counter(showing.tally)
    for thing in carried:
        if thing.kind == COMPANION:
            if showing.companion:
                _fall(verdict, thing, showing.companion)
        elif thing.durability:
            thing.wear = min(thing.durability, thing.wear + wear)
            thing.state = "broken" if thing.wear == thing.durability else "ready"
        elif used[f"used:{thing.gear}"]:
            used[f"used:{thing.gear}"] -= 1
            thing.state = "spent"
        if thing.state != "ready":
            yield thing


def _fall(verdict: Verdict, holding: Holding, showing: Showing) -> bool:
    if showing.condition == "dead" or "left:dead" in showing.tally:
        minutes = verdict.library.house.numbers.career.rejuvenation_minutes
        holding.state, holding.until = "dead", verdict.ended + minutes * 60_000
        holding.currency = verdict.mode.currency
    elif showing.condition == "down" or "left:down" in showing.tally:
        holding.state = "incapacitated"
    return holding.state != "ready"
