"""The Trial Masters and their vendors."""

import secrets
from collections.abc import Sequence

from attrs import asdict
from msgspec import convert
from sqlalchemy import Connection, func, select

from trialmaster.cards.book import ITEM_BAN
from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.library import Library
from trialmaster.cards.market import Offer
from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol import economy
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.economy import Master, Paid, Purchase, Trial
from trialmaster.modes.registry import MODES
from trialmaster.server import ledger
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.holdings import Character, Thing
from trialmaster.server.economy import corrections
from trialmaster.server.economy.fitting import Fitting
from trialmaster.server.store.schema.careers import things
from trialmaster.server.store.schema.core import entries, transfers

MAX_THINGS = 500


def masters(library: Library) -> list[Master]:
    trials = [(mode.currency, Trial(mode.id, mode.name, mode.text)) for mode in MODES.values()]
    return [
        Master(
            id=key,
            **{name: getattr(master, name) for name in ("name", "section", "place", "text")},
            currency=master.currency,
            trials=[trial for currency, trial in trials if currency == master.currency],
        )
        for key, master in library.house.masters.items()
    ]


def offers(
    library: Library,
    master: str | None,
    ruleset: str | None,
    character: Character | None,
    tier: int,
) -> list[economy.Offer]:
    house, fitting = library.house, None
    if character:
        if ruleset not in (None, character.ruleset):
            message = f"{character.name} is under the {character.ruleset} rules."
            raise Refused("bad_request", message, "ruleset")
        ruleset, armoury = character.ruleset, armoury_of(library, character.ruleset)
        fitting = Fitting(library, armoury, armoury.card_of(character))
    if master is not None and master not in house.masters:
        hint = nearest(master, house.masters)
        raise Refused("not_found", f"There is no Trial Master `{master}`. {hint}")
    if ruleset is not None:
        armoury_of(library, ruleset)
    return [
        _offer_view(library, key, offer, fitting, tier)
        for key, offer in sorted(house.offers.items(), key=lambda entry: entry[1].price)
        if master in (None, offer.master) and ruleset in (None, offer.ruleset)
        if library.is_on_sale(offer)
    ]


def tier_of(connection: Connection, library: Library, player: PlayerId) -> int:
    """The highest that the vendors sell to a player, by the Rank of their best character."""
    best = max((each.rp for each in Character.where(connection, player=player)), default=0)
    return library.house.numbers.career.tier_at(best)


def rank_needed(library: Library, offer: Offer, tier: int) -> str | None:
    return library.house.numbers.career.rank_for(offer.tier) if offer.tier > tier else None


def on_sale(library: Library, item: str) -> Offer:
    known = library.house.offers
    if item not in known:
        raise Refused("not_found", f"No vendor offers `{item}`. {nearest(item, known)}")
    if known[item].withdrawn:
        raise Refused("forbidden", "That is no longer sold.")
    if not library.is_on_sale(known[item]):
        raise Refused("forbidden", f"That is not for sale. {ITEM_BAN}")
    return known[item]


def buy(connection: Connection, library: Library, player: PlayerId, item: str) -> Purchase:
    house, offer = library.house, on_sale(library, item)
    if rank := rank_needed(library, offer, tier_of(connection, library, player)):
        message = f"Tier {offer.tier} is sold to those with a character of the Rank {rank}."
        raise Refused("forbidden", message)
    wares, currency = library.builders[offer.ruleset].gear(), house.masters[offer.master].currency
    owned = select(func.count()).where(things.c.player == player, things.c.state != "returned")
    if connection.execute(owned).scalar_one() + len(offer.gear) > MAX_THINGS:
        raise Refused("bad_request", f"A player can own {MAX_THINGS} things at most.")
    key, cause = f"buy:{secrets.token_hex(12)}", f"Bought {offer.title(wares)}"
    ledger.post(connection, ledger.Transfer(key, player, ledger.MINT, currency, offer.price, cause))
    bought = []
    for gear in offer.gear:
        ware = wares[gear]
        lasts = house.numbers.career.lasts(advanced=ware.advanced)
        thing = Thing(
            player=player,
            ruleset=offer.ruleset,
            name=ware.name,
            gear=gear,
            kind=ware.kind,
            currency=currency,
            price=offer.price // len(offer.gear),
            bought=key,
            durability=0 if ware.kind in SPENT_BY_USE else lasts,
        )
        thing.add(connection)
        bought.append(thing)
    return {"things": things_view(connection, bought), "wallet": ledger.wallet(connection, player)}


def take_back(connection: Connection, library: Library, player: PlayerId, thing: str) -> Paid:
    """Refunds the whole purchase that a thing came with, and takes it out of every loadout."""
    found = next(iter(Thing.where(connection, player=player, id=thing)), None)
    if found is None or found.bought is None:
        raise Refused("not_found", "You have bought nothing with that id.")
    if any(each.used for each in Thing.where(connection, bought=found.bought)):
        message = f"{found.name}, or what came with it, has been in a match and cannot be returned."
        raise Refused("bad_request", message)
    paid = connection.execute(select(transfers.c.cause).filter_by(key=found.bought)).scalar_one()
    corrections.reverse(connection, found.bought, f"Returned {paid.removeprefix('Bought ')}")
    mine = {"player": player, "ruleset": found.ruleset}
    armoury, owned = armoury_of(library, found.ruleset), Thing.where(connection, **mine)
    for character in Character.where(connection, **mine):
        card = armoury.card_of(character)
        kept = armoury.without_unowned(card, owned, armoury.cards.get(character.model, card))
        if kept != card:
            character.become(kept)
            character.save(connection)
    return {"wallet": ledger.wallet(connection, player)}


def things_view(connection: Connection, owned: Sequence[Thing]) -> list[economy.Thing]:
    unused = {thing.bought for thing in owned} - {t.bought for t in owned if t.used or t.room}
    paid = select(transfers.c.key, entries.c.amount).join(entries).where(entries.c.amount > 0)
    refunds = dict(connection.execute(paid.where(transfers.c.key.in_(unused))).all())
    return [
        convert({**asdict(thing), "refund": refunds.get(thing.bought, 0)}, economy.Thing)
        for thing in owned
    ]


def _offer_view(
    library: Library, key: str, offer: Offer, fitting: Fitting | None, tier: int
) -> economy.Offer:
    wares = library.builders[offer.ruleset].gear()
    pieces = [wares[gear] for gear in dict.fromkeys(offer.gear)]
    texts = [f"{piece.name}: {piece.text}" if len(pieces) > 1 else piece.text for piece in pieces]
    return economy.Offer(
        item=key,
        name=offer.title(wares),
        currency=library.house.masters[offer.master].currency,
        price=offer.price,
        master=offer.master,
        ruleset=offer.ruleset,
        kind=offer.goods(wares),
        advanced=any(piece.advanced for piece in pieces),
        gear=list(offer.gear),
        text=" ".join(texts),
        fit=fitting.fit(offer.gear) if fitting else None,
        tier=offer.tier,
        needs_rank=rank_needed(library, offer, tier),
        suits=offer.suits,
    )
