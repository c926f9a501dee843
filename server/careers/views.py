"""A player's characters and things, as clients are shown them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import structs
from sqlalchemy import Connection, func, select

from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol import careers as shown
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.figures import figures_of
from trialmaster.server.careers.armoury import Armoury, armoury_of
from trialmaster.server.careers.building import Plan, can_level
from trialmaster.server.careers.holdings import COMPANION, GONE, Character, Thing
from trialmaster.server.store.schema.careers import characters

LEVELS_A_TIER = 0.7
"""A tier in one slot adds about 7 points to the chance of a win, and a level about 10."""


def strength_of(connection: Connection, library: Library, player: PlayerId, ruleset: str) -> int:
    """The highest level that a player could draft, plus what their gear is worth in levels.

    It counts what they own, since a loadout can be changed after joining a queue.
    """
    query = select(func.max(characters.c.level)).filter_by(player=player, ruleset=ruleset)
    query = query.where(characters.c.state.not_in(GONE))
    house = min(card.level for card in library.books[ruleset].cards.values())
    if (level := connection.scalar(query)) is None:
        return house
    armoury, kinds = armoury_of(library, ruleset), defaultdict[str, list[Thing]](list)
    for thing in Thing.where(connection, player=player, ruleset=ruleset):
        kinds["item" if thing.kind in SPENT_BY_USE else thing.kind].append(thing)
    tiers = sum(map(armoury.tier_of, kinds.values()))
    return max(int(level) + round(LEVELS_A_TIER * tiers), house)


def profile_facts(connection: Connection, library: Library, player: PlayerId) -> dict[str, str]:
    """What anybody may know of a player's characters, by label."""
    best_first = sorted(Character.where(connection, player=player), key=lambda each: -each.rp)
    if not best_first:
        return {}
    rp = best_first[0].rp
    return {
        "Rank": f"{library.house.numbers.career.rank_of(rp)} ({rp} RP)",
        "Characters": ", ".join(f"{each.name} (level {each.level})" for each in best_first),
    }


def listing(connection: Connection, library: Library, player: PlayerId) -> list[shown.Outline]:
    owned = Thing.where(connection, player=player)
    return [
        _outline(armoury_of(library, each.ruleset), each, _usable(each, owned))
        for each in Character.where(connection, player=player)
    ]


def detail(connection: Connection, library: Library, character: Character) -> shown.Character:
    armoury = armoury_of(library, character.ruleset)
    owned = Thing.where(connection, player=character.player, ruleset=character.ruleset)
    builder, card = armoury.builder, armoury.card_of(character)
    has = Counter(thing.gear for thing in owned if thing.kind != COMPANION)
    lost = Counter(t.gear for t in owned if t.kind != COMPANION and t.state != "ready")
    loadout = builder.loadout(card)
    slots = []
    for key, slot in builder.slots(card).items():
        held, choices = loadout[key], []
        for each, ware in slot.choices.items():
            lent, banned = (ware.kind, each) in armoury.issue, armoury.bans(key, each)
            if lent or has[each] or banned or each in held:
                about = each, ware.name, ware.kind, ware.text, ware.advanced
                own, gone = (0, 0) if lent else (has[each], lost[each])
                choices.append(shown.Choice(*about, lent, own, banned, gone))
        slots.append(shown.Slot(key, slot.label, slot.least, slot.most, held, choices))
    companions = [
        shown.Companion(key, each.name, each.text, each.level)
        for key, each in builder.companions().items()
    ]
    outline = structs.asdict(_outline(armoury, character, owned))
    return shown.Character(
        **outline,
        sheet=builder.summary(card),
        slots=slots,
        companions=companions,
        figures=figures_of(library, character.ruleset, card),
    )


def plan_view(library: Library, armoury: Armoury, plan: Plan) -> shown.Plan:
    fields, card, builder = {field.id for field in plan.form}, plan.card, armoury.builder
    slots, loadout = (builder.slots(card), builder.loadout(card)) if card else ({}, {})
    return shown.Plan(
        level=plan.level,
        dice=plan.dice,
        form=plan.form,
        like=plan.model,
        suggested=plan.suggested,
        flaws=[
            shown.Flaw(
                next((str(key) for key in flaw.path[-1:] if key in fields), ""), flaw.message
            )
            for flaw in plan.flaws
        ],
        budgets=plan.budgets,
        sheet=builder.summary(card) if card else {},
        figures=figures_of(library, armoury.ruleset, card) if card else [],
        gear=[slots[slot].choices[key].name for slot, held in loadout.items() for key in held],
    )


def _usable(character: Character, owned: Sequence[Thing]) -> list[Thing]:
    return [thing for thing in owned if thing.ruleset == character.ruleset]


def _outline(armoury: Armoury, character: Character, owned: Sequence[Thing]) -> shown.Outline:
    numbers, kit = armoury.numbers, armoury.kit(character, owned)
    named = ("uid", "name", "ruleset", "level", "xp", "rp", "state", "room", "companion")
    at_the_top = character.level >= numbers.highest_level
    return shown.Outline(
        **{name: getattr(character, name) for name in named},
        like=character.model,
        race=kit.card.race,
        class_=kit.card.class_,
        rank=numbers.rank_of(character.rp),
        next_level_xp=None if at_the_top else numbers.xp_for(character.level + 1),
        can_level=can_level(armoury, character),
        hindrances=kit.hindrances,
    )
