"""What AP buy on a turn."""

from functools import partial

from trialmaster.cards.action_points.sheets import Action
from trialmaster.cards.book import throw_of
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat import aiming
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.match import Answer
from trialmaster.modes.rulesets.action_points import attacks, debits, movement, vitality
from trialmaster.modes.rulesets.action_points.fight import EMPTY_HANDED, SIDEARM, Fight
from trialmaster.modes.rulesets.action_points.movement import cost_text, spends

BREATHER, STOW, DRAW = "breather", "stow", "draw:"
BREATHER_AP = 10
HANDLING_AP, UNTRAINED_HANDLING_AP = 2, 3


def options(fight: Fight, fighter: Fighter) -> list[Option]:
    if fight.ap <= 0 or not fighter.pools["end"]:
        return []
    battle, sheet, offered = fight.battle, fight.sheet(fighter), []
    foes = battle.foes(fighter)
    for key, action in {"attack": fight.weapon(fighter), **sheet.actions}.items():
        kind, _, name = key.partition(":")
        if action.cost > fight.ap or action.end > fighter.pools["end"]:
            continue
        if kind == "item" and not aiming.has_left(fighter, sheet.card.pack, name):
            continue
        targets = aiming.targets(battle, fighter, action, foes, partial(_helps, fight, action))
        if targets is not None:
            cost = cost_text(action.cost, action.end)
            cost += ": you will pass out" if action.end == fighter.pools["end"] else ""
            offered.append(
                Option(
                    kind,
                    key,
                    action.name,
                    targets,
                    cost,
                    spends(action.cost, action.end),
                    action.text,
                )
            )
    offered += movement.options(fight, fighter)
    if fight.ap >= BREATHER_AP and fighter.pools["end"] < fighter.extents["end"]:
        text = f"Gives back {sheet.figures['rgn']} END."
        offered.append(
            Option(
                "rest",
                BREATHER,
                "Take a Breather",
                [],
                f"{BREATHER_AP} AP",
                spends(BREATHER_AP),
                text,
            )
        )
    return offered + _handling_options(fight, fighter)


def _helps(fight: Fight, action: Action, friend: Fighter) -> bool:
    return bool(
        (action.heal and friend.pools["hp"] < friend.extents["hp"])
        or (action.refreshes and friend.pools["end"] < fight.sheet(friend).figures["end"])
        or (action.effect and friend.condition == "up")
    )


def _handling_options(fight: Fight, fighter: Fighter) -> list[Option]:
    card, held, offered = fight.sheet(fighter).card, fight.in_hand(fighter), []
    for wanted in dict.fromkeys((card.weapon, card.sidearm, None)):
        if wanted != held and (ap := handling_ap(fight, fighter, wanted)) <= fight.ap:
            if wanted:
                key, label = DRAW + wanted, f"Draw: {fight.book.weapons[wanted].name}"
            else:
                key, label = STOW, "Stow, and use your fists"
            offered.append(Option("equip", key, label, cost=f"{ap} AP", spends=spends(ap)))
    return offered


def handling_ap(fight: Fight, fighter: Fighter, wanted: str | None) -> int:
    """For stowing what is in hand and drawing what is wanted."""
    untrained = fight.sheet(fighter).card.untrained
    handled = filter(None, (fight.in_hand(fighter), wanted))
    return sum(UNTRAINED_HANDLING_AP if key in untrained else HANDLING_AP for key in handled)


def _is_handling(key: str) -> bool:
    return key == STOW or key.startswith(DRAW)


def act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    key, target = answer
    if key in movement.GAITS and target:
        movement.move(fight, fighter, key, target)
    elif key == BREATHER:
        fight.pay(BREATHER_AP)
        vitality.restore(fight, fighter, "end", fight.sheet(fighter).figures["rgn"], "a Breather")
    elif _is_handling(key):
        _handle(fight, fighter, key.partition(":")[2] or None)
    else:
        _use(fight, fighter, key, target)


def _handle(fight: Fight, fighter: Fighter, wanted: str | None) -> None:
    fight.pay(handling_ap(fight, fighter, wanted))
    text = f"{fighter.name} stows the {fight.weapon(fighter).name}."
    fighter.statuses.pop(SIDEARM, None)
    fighter.statuses.pop(EMPTY_HANDED, None)
    if wanted != fight.sheet(fighter).card.weapon:
        fighter.statuses[SIDEARM if wanted else EMPTY_HANDED] = Status(UNTIL_LIFTED)
    if wanted:
        text = f"{fighter.name} draws the {fight.weapon(fighter).name}."
    fight.battle.emit_about("equipped", fighter, text)


def _use(fight: Fight, fighter: Fighter, key: str, target: str | None) -> None:
    battle, action, (kind, _, name) = fight.battle, fight.action(fighter, key), key.partition(":")
    fight.pay(action.cost)
    fighter.pools["end"] -= action.end
    if kind == "item":
        fighter.count(f"used:{name}")
    if name:
        battle.emit_about(kind, fighter, f"{fighter.name} uses {action.name}.", name=action.name)
    touched = aiming.touched(battle, fighter, action, target)
    if action.hostile:
        debits.launch(fight, fighter, key, touched)
    else:
        for friend in touched:
            _aid(fight, fighter, action, friend)
    pass_out_if_spent(fight, fighter)


def pass_out_if_spent(fight: Fight, fighter: Fighter) -> None:
    """An action that takes the last END is carried through first."""
    if fighter.condition == "up" and not fighter.pools["end"] and not fight.battle.state.pending:
        vitality.HEALTH.settle_and_emit(fight, fighter)


def _aid(fight: Fight, fighter: Fighter, action: Action, friend: Fighter) -> None:
    if action.heal:
        amount = max(0, fight.battle.dice.throw(throw_of(action.heal)))
        vitality.HEALTH.heal(fight, friend, amount, action.name, fighter)
    if action.refreshes:
        vitality.mend_end(fight, friend, action.refreshes)
        vitality.restore(fight, friend, "end", action.refreshes, action.name)
    if action.effect and friend.condition == "up":
        attacks.inflict(fight, friend, action.effect, fighter.id)


def preview(fight: Fight, fighter: Fighter, answer: Answer) -> Preview:
    key, target = answer
    if key in movement.GAITS and target:
        return movement.preview(fight, fighter, key, target)
    shown = Preview(text="")
    if key == BREATHER:
        ap, end, lines = BREATHER_AP, 0, [f"Gives back {fight.sheet(fighter).figures['rgn']} END."]
    elif _is_handling(key):
        wanted = key.partition(":")[2] or None
        weapon = fight.book.weapons[wanted] if wanted else fight.numbers.fists
        ap, end = handling_ap(fight, fighter, wanted), 0
        lines = [f"{weapon.name}: {weapon.ap} AP an attack, at range {weapon.range}."]
    else:
        action = fight.action(fighter, key)
        touched = aiming.touched(fight.battle, fighter, action, target)
        ap, end, lines = action.cost, action.end, [action.text]
        for each in touched if action.hostile else ():
            described = attacks.aim(fight, fighter, key, each).describe()
            lines.append(described["text"])
            if "odds" not in shown or each.id == target:
                shown = described
        shown["reaches"] = [each.id for each in touched]
    lines.append(f"Costs {cost_text(ap, end)}, leaving {fight.ap - ap} AP.")
    return {**shown, "text": " ".join(filter(None, lines)), "cost": {"ap": ap, "end": end}}
