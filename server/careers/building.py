"""Making a character and changing it. Call these within a write."""

import json
from random import Random

from attrs import evolve, frozen
from sqlalchemy import Connection, select

from trialmaster.cards.builder import Loadout, Picks, form_flaws
from trialmaster.cards.card import Card
from trialmaster.cards.problems import Flaw, nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.careers import Field
from trialmaster.server.careers.armoury import Armoury, refuse
from trialmaster.server.careers.holdings import COMPANION, GONE, Character, Thing
from trialmaster.server.clock import DAY
from trialmaster.server.store.database import now
from trialmaster.server.store.name_rules import MAX_NAME_LENGTH, clean_name
from trialmaster.server.store.schema.careers import characters, level_dice

MAX_DAILY = 5
"""Past the limit of characters. Or building and retiring would roll until the dice were perfect."""


@frozen
class Plan:
    """A character's next level, before it is taken."""

    level: int
    dice: list[int]
    form: list[Field]
    model: str
    suggested: Picks
    card: Card | None
    """With its gear. None while the picks do not fit the form."""
    flaws: list[Flaw]
    budgets: dict[str, int]


def plan(
    connection: Connection,
    armoury: Armoury,
    player: PlayerId,
    character: Character | None,
    like: str | None,
    picks: Picks,
    lots: Random,
) -> Plan:
    """Picks are laid over the suggestion, so none at all take it as it is."""
    builder = armoury.builder
    if character and not can_level(armoury, character):
        raise Refused("bad_request", _why_no_level(armoury, character))
    known = character is not None and character.model in armoury.cards
    model = like or (character.model if character and known else next(iter(armoury.cards)))
    before = armoury.card_of(character) if character else None
    level = before.level + 1 if before else 1
    dice = dice_for(connection, armoury, player, character, level, lots)
    form, suggested = (
        builder.form(before, dice),
        builder.suggest(before, dice, armoury.house_card(model)),
    )
    if flaws := list(form_flaws(form, dice, suggested | picks)):
        return Plan(level, dice, form, model, suggested, None, flaws, {})
    card, house = builder.advance(before, suggested | picks), armoury.cards[model]
    flaws, budgets = armoury.flaws(card, before), builder.budgets(card)
    if before is None:
        race, calling = card.race or house.race, card.class_ or house.class_
        card = evolve(armoury.outfit(card, house), race=race, class_=calling)
    elif before == armoury.outfit(before, house):  # A loadout that its player chose is left alone.
        card = armoury.outfit(card, house)
    return Plan(level, dice, form, model, suggested, card, flaws, budgets)


def can_level(armoury: Armoury, character: Character) -> bool:
    numbers, level = armoury.numbers, character.level
    return level < numbers.highest_level and character.xp >= numbers.xp_for(level + 1)


def adopt(
    connection: Connection, armoury: Armoury, player: PlayerId, key: str, name: str | None
) -> Character:
    _check_room(connection, armoury, player)
    card = armoury.house_card(key)
    name = card.name[:MAX_NAME_LENGTH] if name is None else name
    return _enrol(connection, armoury, player, name, key, armoury.outfit(card, card))


def build(
    connection: Connection,
    armoury: Armoury,
    player: PlayerId,
    name: str,
    like: str | None,
    picks: Picks,
    lots: Random,
) -> Character:
    _check_room(connection, armoury, player)
    planned = plan(connection, armoury, player, None, like, picks, lots)
    card = _take(connection, armoury, player, None, planned)
    return _enrol(connection, armoury, player, name, planned.model, card)


def level_up(
    connection: Connection,
    armoury: Armoury,
    character: Character,
    like: str | None,
    picks: Picks,
    lots: Random,
) -> None:
    character.check_idle()
    planned = plan(connection, armoury, character.player, character, like, picks, lots)
    card = _take(connection, armoury, character.player, character, planned)
    character.model = planned.model
    character.become(card)
    character.save(connection)


def equip(connection: Connection, armoury: Armoury, character: Character, changes: Loadout) -> None:
    character.check_idle()
    owned = Thing.where(connection, player=character.player, ruleset=character.ruleset)
    character.become(armoury.equip(armoury.card_of(character), changes, owned))
    character.save(connection)


def bond(connection: Connection, armoury: Armoury, character: Character, key: str | None) -> None:
    """A player has one of each Companion, from the first time that a character chooses it."""
    character.check_idle()
    if key is not None:
        companions = armoury.builder.companions()
        if key not in companions:
            raise Refused("not_found", f"There is no Companion `{key}`. {nearest(key, companions)}")
        name, level = companions[key].name, companions[key].level
        if character.level < level:
            message = f"{name} follows a character of level {level}, not {character.level}."
            raise Refused("illegal_build", message)
        thing = Thing(
            player=character.player, ruleset=character.ruleset, name=name, gear=key, kind=COMPANION
        )
        same = {name: getattr(thing, name) for name in ("player", "ruleset", "gear", "kind")}
        if not Thing.where(connection, **same):
            thing.add(connection)
    character.companion = key
    character.save(connection)


def rename(connection: Connection, armoury: Armoury, character: Character, name: str) -> None:
    character.check_idle()
    card, character.name = armoury.builder.read(character.plain_sheet), clean_name(name)
    character.become(card)
    character.save(connection)


def retire(connection: Connection, character: Character) -> None:
    character.check_idle()
    character.state = "retired"
    character.save(connection)


def why_no_room(connection: Connection, most: int, player: PlayerId) -> Refused | None:
    query = select(characters.c.state, characters.c.created).filter_by(player=player)
    rows = connection.execute(query.order_by("created")).all()
    if sum(row.state not in GONE for row in rows) >= most:
        return Refused(
            "bad_request", f"You have {most} characters, which is the limit. Retire one."
        )
    if sum(row.created > now(connection) - DAY for row in rows[most:]) >= MAX_DAILY:
        message = f"After your first {most} characters you can make {MAX_DAILY} a day."
        return Refused("rate_limited", f"{message} Try tomorrow.")
    return None


def _check_room(connection: Connection, armoury: Armoury, player: PlayerId) -> None:
    if refusal := why_no_room(connection, armoury.numbers.most_characters, player):
        raise refusal


def _enrol(
    connection: Connection, armoury: Armoury, player: PlayerId, name: str, model: str, card: Card
) -> Character:
    # A built character catches up with the house Cards before its first match.
    xp = armoury.numbers.xp_for(max(card.level, armoury.starting_level))
    character = Character(
        player=player, ruleset=armoury.ruleset, name=clean_name(name), model=model, xp=xp
    )
    character.become(card)
    character.add(connection)
    return character


def _take(
    connection: Connection,
    armoury: Armoury,
    player: PlayerId,
    character: Character | None,
    planned: Plan,
) -> Card:
    refuse(planned.flaws)
    assert planned.card is not None
    connection.execute(level_dice.delete().filter_by(**_subject(armoury, player, character)))
    return planned.card


def dice_for(
    connection: Connection,
    armoury: Armoury,
    player: PlayerId,
    character: Character | None,
    level: int,
    lots: Random,
) -> list[int]:
    """Rolled once, and then the same until the level is taken."""
    subject = _subject(armoury, player, character)
    stored = connection.scalar(select(level_dice.c.dice).filter_by(**subject))
    if stored is None:
        stored = json.dumps(armoury.builder.roll(level, lambda sides: lots.randint(1, sides)))
        connection.execute(level_dice.insert(), {**subject, "dice": stored})
    dice: list[int] = json.loads(stored)
    return dice


def _subject(armoury: Armoury, player: PlayerId, character: Character | None) -> dict[str, str]:
    return {"player": player, "subject": character.uid if character else armoury.ruleset}


def _why_no_level(armoury: Armoury, character: Character) -> str:
    numbers, level = armoury.numbers, character.level + 1
    if level > numbers.highest_level:
        return f"{character.name} is at the highest level."
    return (
        f"Level {level} takes {numbers.xp_for(level)} XP, and {character.name} has {character.xp}."
    )
