"""A player's characters and things, as clients are shown them."""

from collections import Counter
from collections.abc import Sequence

from attrs import asdict
from sqlalchemy import Connection, func, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.wire import Json
from trialmaster.server.careers.armoury import Armoury, armoury_of
from trialmaster.server.careers.building import Plan, can_level
from trialmaster.server.careers.holdings import COMPANION, Character, Thing
from trialmaster.server.store.schema.careers import characters


def level_of(connection: Connection, library: Library, player: str, ruleset: str) -> int:
    """The highest level that a player could draft."""
    query = select(func.max(characters.c.level)).filter_by(player=player, ruleset=ruleset)
    house = min(card.level for card in library.books[ruleset].cards.values())
    return max(connection.scalar(query) or 0, house)


def profile_facts(connection: Connection, library: Library, player: str) -> dict[str, str]:
    """What anybody may know of a player's characters, by label."""
    best_first = sorted(Character.where(connection, player=player), key=lambda each: -each.rp)
    if not best_first:
        return {}
    rp = best_first[0].rp
    return {
        "Rank": f"{library.house.numbers.career.rank_of(rp)} ({rp} RP)",
        "Characters": ", ".join(f"{each.name} (level {each.level})" for each in best_first),
    }


def listing(connection: Connection, library: Library, player: str) -> list[Json]:
    owned = Thing.where(connection, player=player)
    return [
        _outline(armoury_of(library, each.ruleset), each, _usable(each, owned))
        for each in Character.where(connection, player=player)
    ]


def detail(connection: Connection, library: Library, character: Character) -> Json:
    armoury = armoury_of(library, character.ruleset)
    owned = Thing.where(connection, player=character.player, ruleset=character.ruleset)
    builder, card = armoury.builder, armoury.card_of(character)
    has = Counter(thing.gear for thing in owned if thing.kind != COMPANION)
    loadout = builder.loadout(card)
    slots = []
    for key, slot in builder.slots(card).items():
        choices = [
            {
                "id": each,
                **asdict(ware, filter=lambda field, _: field.name != "entry"),
                "lent": (lent := (ware.kind, each) in armoury.issue),
                "owned": 0 if lent else has[each],
                "banned": armoury.bans(key, each),
            }
            for each, ware in slot.choices.items()
        ]
        choices = [
            c for c in choices if c["lent"] or c["owned"] or c["banned"] or c["id"] in loadout[key]
        ]
        sizes = {"least": slot.least, "most": slot.most}
        slots.append(
            {"id": key, "label": slot.label, **sizes, "held": loadout[key], "choices": choices}
        )
    companions = [
        {"id": key, "name": each.name, "text": each.text, "level": each.level}
        for key, each in builder.companions().items()
    ]
    about = {"sheet": builder.summary(card), "slots": slots, "companions": companions}
    return _outline(armoury, character, owned) | about


def plan_view(armoury: Armoury, plan: Plan) -> Json:
    fields = {field.id for field in plan.form}
    flaws = [
        {"field": flaw.path[-1] if flaw.path[-1] in fields else "", "message": flaw.message}
        if flaw.path
        else {"field": "", "message": flaw.message}
        for flaw in plan.flaws
    ]
    return {
        "level": plan.level,
        "dice": plan.dice,
        "form": [asdict(field) for field in plan.form],
        "like": plan.model,
        "suggested": plan.suggested,
        "flaws": flaws,
        "budgets": armoury.builder.budgets(plan.card) if plan.card else {},
        "sheet": armoury.builder.summary(plan.card) if plan.card else {},
    }


def thing_view(thing: Thing) -> Json:
    named = ("id", "ruleset", "gear", "kind", "name", "state", "wear", "durability", "room")
    return {name: getattr(thing, name) for name in named}


def _usable(character: Character, owned: Sequence[Thing]) -> list[Thing]:
    return [thing for thing in owned if thing.ruleset == character.ruleset]


def _outline(armoury: Armoury, character: Character, owned: Sequence[Thing]) -> Json:
    numbers, kit = armoury.numbers, armoury.kit(character, owned)
    named = ("uid", "name", "ruleset", "level", "xp", "rp", "state", "room", "companion")
    at_the_top = character.level >= numbers.highest_level
    return {
        **{name: getattr(character, name) for name in named},
        "like": character.model,
        "race": kit.card.race,
        "class": kit.card.class_,
        "rank": numbers.rank_of(character.rp),
        "next_level_xp": None if at_the_top else numbers.xp_for(character.level + 1),
        "can_level": can_level(armoury, character),
        "hindrances": kit.hindrances,
    }
