"""What a player is saving for."""

from sqlalchemy import Connection

from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.progress import Goal
from trialmaster.server import ledger
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.holdings import Character, Thing
from trialmaster.server.economy import vendors
from trialmaster.server.progress import preferences


def goal_of(
    connection: Connection, library: Library, player: PlayerId, character: Character | None
) -> Goal | None:
    house, owned = library.house, Thing.where(connection, player=player)
    has = {(thing.ruleset, thing.gear) for thing in owned}
    wanted = [
        key
        for key, offer in house.offers.items()
        if library.is_on_sale(offer) and not has >= {(offer.ruleset, g) for g in offer.gear}
    ]
    chosen = preferences.chosen(connection, player, "goal")
    key = chosen if chosen in wanted else character and _suggest(library, character, wanted)
    if not key:
        return None
    offer = house.offers[key]
    currency = house.masters[offer.master].currency
    goal = Goal(
        item=key,
        name=offer.title(library.builders[offer.ruleset].gear()),
        master=offer.master,
        price=offer.price,
        currency=currency,
        missing=max(0, offer.price - ledger.wallet(connection, player)[currency]),
        chosen=key == chosen,
    )
    if rank := vendors.rank_needed(library, offer, vendors.tier_of(connection, library, player)):
        goal["needs_rank"] = rank
    return goal


def _suggest(library: Library, character: Character, wanted: list[str]) -> str | None:
    """The lowest and cheapest that suits its model, and is of a higher tier than what it carries.
    A set ranks above the single pieces of its tier."""
    armoury, offers = armoury_of(library, character.ruleset), library.house.offers
    builder, card = armoury.builder, armoury.card_of(character)
    worn = builder.loadout(card)
    for key in sorted(wanted, key=lambda key: (offers[key].tier, offers[key].price)):
        offer = offers[key]
        suits = (offer.ruleset, offer.suits) == (character.ruleset, character.model)
        if suits and (goods := offer.goods(builder.gear())) not in SPENT_BY_USE:
            dressed = builder.put_on(card, offer.gear)
            after = builder.loadout(dressed)
            displaced = [k for slot, held in worn.items() for k in held if k not in after[slot]]
            worth = offer.tier + (goods == "set")
            better = all(armoury.tiers.get(each, 0) < worth for each in displaced)
            if better and not armoury.flaws(dressed, card):
                return key
    return None
