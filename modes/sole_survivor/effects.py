"""What a script can do to the party."""

from collections.abc import Collection

from trialmaster.cards.reader import listed
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.modes.sole_survivor.conditions import parse
from trialmaster.modes.sole_survivor.facts import MAX_AMOUNT, PUBLIC, Viewpoint
from trialmaster.modes.sole_survivor.narrator import Narrator
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    SHARED,
    UNSEEN,
    Effect,
    Effects,
    Value,
    held_in,
    start_of,
    value_of,
)


def apply(
    story: Narrator, effects: Effects, view: Viewpoint = PUBLIC, withheld: Collection[str] = ()
) -> None:
    """`withheld` are things that another is about to be given."""
    state = story.state
    for effect in listed(effects):
        if not story.allows(effect.when, view):
            continue
        if not (touched := _touched(story, effect, view)) and effect.only:
            continue
        _assign(story, effect, view, touched)
        for key in listed(effect.take):
            take(story, key)
        singled_out = effect.only or effect.to == "random"
        carrier = touched[0] if singled_out else story.person("actor", view)
        for key in listed(effect.give):
            if key not in withheld:
                give(
                    story, key, [carrier] if story.season.unlocks[key].kind in CARRIED else touched
                )
        for player in touched:
            _touch(story, player, effect, view._replace(player=player))
        if doom := story.number(effect.doom, view, -MAX_AMOUNT):
            state.clock = state.clock.moved(doom)
            story.emit("doom", f"The doom clock {'runs on' if doom > 0 else 'turns back'}.")
        story.conceal_dice("The story rolls.")


def _touched(story: Narrator, effect: Effect, view: Viewpoint) -> list[PlayerId]:
    living, actor = story.state.living, story.person("actor", view)
    among = {"actor": [actor], "others": [p for p in living if p != actor]}.get(effect.to, living)
    among = story.those(effect.only, among, view)
    if effect.to == "random" and among:
        among = [story.lot([p for p in among if p not in story.state.left] or among)]
        story.conceal_dice(f"The dice pick {story.name(among[0])}.")
    return among


def _assign(story: Narrator, effect: Effect, view: Viewpoint, touched: list[PlayerId]) -> None:
    season, state = story.season, story.state
    changes = [(name, formula, False) for name, formula in effect.set.items()]
    for name, formula, adds in (*changes, *((n, f, True) for n, f in effect.add.items())):
        variable = season.variables.get(name) or season.player_variables[name]
        for player in touched if name in season.player_variables else [NO_PLAYER]:
            values = state.own_values.setdefault(player, {}) if player else state.values
            own = view._replace(player=player) if player else view
            value: Value | None
            if adds:
                now = int(values.get(name, start_of(variable)))
                value = now + story.number(formula, own, -MAX_AMOUNT)
            elif (value := value_of(variable, str(formula))) is None:
                value = story.value(parse(str(formula), season), own) or 0
            values[name] = held_in(variable, value)
            story.conceal_dice(f"The story rolls for {name}, which becomes {values[name]}.")


def take(story: Narrator, key: str) -> None:
    for player in story.state.living:
        if key in story.state.holdings[player]:
            unseen = story.is_unseen(key, player) or player == story.combat.in_private
            part_with(story, key, player)
            text = f"{story.name(player)} no longer has {story.season.unlocks[key].name}."
            story.emit("taken", text, player if unseen else NO_PLAYER, player=player, unlock=key)


def part_with(story: Narrator, key: str, player: PlayerId) -> None:
    story.state.holdings[player].remove(key)
    if key in story.state.hidden.get(player, ()):
        story.state.hidden[player].remove(key)


def give(story: Narrator, key: str, players: list[PlayerId]) -> None:
    state, unlock = story.state, story.season.unlocks[key]
    if key in state.shared or (unlock.kind in CARRIED and story.has(key)):
        return
    about = f"{unlock.name} ({unlock.kind}). {unlock.text}".strip()
    if unlock.kind in SHARED:
        share(story, key)
        story.emit("unlocked", f"The party gains {about}", unlock=key)
        return
    if key in state.lost:
        state.lost.remove(key)
    for player in players:
        if key not in state.holdings[player]:
            state.holdings[player].append(key)
            note(story, key, player)
            if player == story.combat.in_private and unlock.kind not in UNSEEN:
                state.hidden.setdefault(player, []).append(key)
            to = player if story.is_unseen(key, player) else NO_PLAYER
            text = f"{story.name(player)} gains {about}"
            story.emit("unlocked", text, to, player=player, unlock=key)


def share(story: Narrator, key: str) -> None:
    story.state.shared.append(key)
    for player in story.match.seats:
        note(story, key, player)


def note(story: Narrator, key: str, player: PlayerId) -> None:
    if key not in story.state.found[player]:
        story.state.found[player].append(key)


def _touch(story: Narrator, player: PlayerId, effect: Effect, view: Viewpoint) -> None:
    combat = story.combat
    fighter, rules = combat.party[player], combat.rules
    if effect.rest:
        rules.recover(fighter, effect.rest, tended=effect.tended)
        combat.battle.emit_about("rested", fighter, f"{fighter.name} rests.")
    heal(story, player, story.number(effect.heal, view))
    if (harm := min(story.number(effect.harm, view), combat.life(player) - 1)) > 0:
        rules.harm(fighter, harm, "")
        if fighter.condition != "up":
            rules.set_health(fighter, max(1, combat.life(player)))
    if panic := story.number(effect.panic, view):
        rules.frighten(fighter, panic, "their fear", story.title(story.state.scene))


def heal(story: Narrator, player: PlayerId, amount: int) -> None:
    fighter, rules = story.combat.party[player], story.combat.rules
    now, most = rules.health(fighter)
    if healed := min(amount, most - now):
        rules.set_health(fighter, now + healed)
        text = f"{fighter.name} regains {healed} {rules.health_label}."
        story.combat.battle.emit_about("heal", fighter, text, amount=healed)
