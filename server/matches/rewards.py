"""What a match does to the characters that fought it: XP, RP, wear and the Boneyard."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from sqlalchemy import Connection

from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.house import Purse
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import CareerReport
from trialmaster.modes.match import OWN, FighterResult
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.building import can_level
from trialmaster.server.careers.holdings import COMPANION, Character, Holding, Thing
from trialmaster.server.matches.match_weight import Credit
from trialmaster.server.matches.pay import Pay, full_purse, whole_purse
from trialmaster.server.rooms.hooks import FinishedMatch


def settle_careers(
    connection: Connection,
    finished: FinishedMatch,
    credit: Mapping[PlayerId, Credit],
    pays: Mapping[PlayerId, Pay],
) -> dict[PlayerId, CareerReport]:
    """Returns a report for each player who fielded a character."""
    if finished.settings.nothing_at_stake:
        return {}
    fighter_results = finished.outcome.fighter_results
    owners = [player for player, result in fighter_results.items() if result.card.startswith(OWN)]
    reports = {}
    for player in owners:
        if finished.mode.waits:
            character, carried = _left_free(connection, finished, player)
        else:
            (character,) = Character.where(connection, room=finished.room, player=player)
            carried = Thing.where(connection, room=finished.room, player=player)
        if character:
            pay = pays.get(player)
            reports[player] = _settle(finished, character, carried, credit[player], pay)
            character.save(connection)
        for thing in carried:
            thing.used = True
            thing.save(connection)
    return reports


def _left_free(
    connection: Connection, finished: FinishedMatch, player: PlayerId
) -> tuple[Character | None, list[Thing]]:
    """One that a long run did not hold, unless it has retired, and the items that it used up."""
    result = finished.outcome.fighter_results[player]
    found = Character.where(connection, player=player, uid=result.card.removeprefix(OWN))
    held = Thing.where(connection, player=player, room=finished.room)
    return next(iter(found), None), list(_spend(held, result))


def _spend(things: list[Thing], result: FighterResult) -> Iterator[Thing]:
    used = Counter(result.tally)
    for thing in things:
        if thing.kind in SPENT_BY_USE and used[f"used:{thing.gear}"]:
            used[f"used:{thing.gear}"] -= 1
            thing.state = "spent"
            yield thing


def _settle(
    finished: FinishedMatch,
    character: Character,
    carried: list[Thing],
    credit: Credit,
    pay: Pay | None,
) -> CareerReport:
    armoury = armoury_of(finished.library, character.ruleset)
    numbers, result = armoury.numbers, finished.outcome.fighter_results[character.player]
    xp, rp = _gains(finished, character.player, credit, pay)
    rp, rank = max(rp, -character.rp), numbers.rank_of(character.rp)
    character.xp += xp
    character.rp += rp
    lines = [f"{character.name}: {xp:+} XP, {rp:+} RP."]
    if numbers.rank_of(character.rp) != rank:
        lines.append(f"New Rank: {numbers.rank_of(character.rp)}.")
    if numbers.tier_at(character.rp) > numbers.tier_at(character.rp - rp):
        lines.append(f"The vendors now sell you tier {numbers.tier_at(character.rp)}.")
    if can_level(armoury, character):
        lines.append("A new level is waiting.")
    lost: list[Holding] = []
    # A rival who leaves at once must not cost the other side its gear.
    spared = credit.no_pay_reason and not credit.at_fault and result.condition == "up"
    if finished.mode.waits:
        lost = [*carried]
    elif not (finished.settings.harmless or spared):
        character.endurance = result.left.get(armoury.builder.endurance, 0) if xp else 0
        lost = list(_losses(finished, character, carried, result))
    if lost:
        lines.append(f"To the Boneyard: {', '.join(f'{h.name} ({h.state})' for h in lost)}.")
    return {"character": character.uid, "xp": xp, "rp": rp, "text": " ".join(lines)}


def _gains(
    finished: FinishedMatch, player: PlayerId, credit: Credit, pay: Pay | None
) -> tuple[int, int]:
    """XP and RP. What cuts a match's pay cuts what it gains alike."""
    house = finished.library.house
    numbers, purse = house.numbers.career, house.numbers.pay.purses.get(finished.mode.id)
    master = next((m for m in house.masters.values() if m.currency == finished.mode.currency), None)
    if master is None or purse is None or pay is None:
        return 0, 0
    if credit.no_pay_reason:
        # Friends can finish a run that one has put away.
        return 0, -numbers.rp_conceded * (credit.at_fault and not finished.mode.waits)
    full = max(1, whole_purse(player, finished.outcome, purse))
    stakes = Purse(master.xp.win, master.xp.loss), Purse(numbers.rp_win, -numbers.rp_loss)
    xp, rp = (full_purse(player, finished.outcome, stake) * pay.points / full for stake in stakes)
    return ceil(xp * finished.outcome.fights_of(player)), round(rp)


def _losses(
    finished: FinishedMatch, character: Character, carried: list[Thing], result: FighterResult
) -> Iterator[Holding]:
    fell = _fall(finished, character, result)
    if fell:
        yield character
    wear = 1 + fell * finished.library.house.numbers.career.wear_for_falling
    yield from _spend(carried, result)
    for thing in carried:
        if thing.kind == COMPANION:
            if result.companion:
                _fall(finished, thing, result.companion)
        elif thing.durability:
            thing.wear = min(thing.durability, thing.wear + wear)
            thing.state = "broken" if thing.wear == thing.durability else "ready"
        if thing.state not in ("ready", "spent"):
            yield thing


def _fall(finished: FinishedMatch, holding: Holding, result: FighterResult) -> bool:
    if result.condition == "dead" or "left:dead" in result.tally:
        minutes = finished.library.house.numbers.career.rejuvenation_minutes
        holding.state, holding.until = "dead", finished.ended + minutes * 60_000
        holding.currency = finished.mode.currency
    elif result.condition == "down" or "left:down" in result.tally:
        holding.state = "incapacitated"
    return holding.state != "ready"
