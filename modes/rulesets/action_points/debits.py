"""The debit actions, with which a defender answers an attack out of turn."""

from trialmaster.cards.action_points.sheets import Debit
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import UNTIL_NEXT_TURN, Fighter, Status
from trialmaster.modes.match import Cost, Prompt
from trialmaster.modes.rulesets.action_points.attacks import MELEE_REACH, Attack, aim, strike
from trialmaster.modes.rulesets.action_points.fight import Fight

DEFEND, TAKE, STAND_FAST, ABORT, RIPOSTE = "defend", "take", "stand_fast", "abort", "riposte"
COVERING = "covering up"


def launch(fight: Fight, attacker: Fighter, key: str, targets: list[Fighter]) -> None:
    """Rolls against each target in turn, and waits at one who may answer."""
    for index, target in enumerate(targets):
        if not attacker.stands:
            break
        if not target.stands:
            continue
        attack = aim(fight, attacker, key, target)
        if _may_defend(fight, attack):
            waiting = [each.id for each in targets[index:]]
            fight.battle.state.pending = {"attacker": attacker.id, "key": key, "targets": waiting}
            return
        strike(fight, attack)
    fight.battle.turn.spent.pop("lurked", None)


def held(fight: Fight) -> Attack | None:
    """The attack that waits for its target's answer. It is dropped if either has left."""
    state = fight.battle.state
    if not state.pending:
        return None
    attacker = state.fighters[state.pending["attacker"]]
    target = state.fighters[state.pending["targets"][0]]
    if attacker.stands and target.stands:
        return aim(fight, attacker, state.pending["key"], target)
    state.pending = {}
    return None


def debit_action(fight: Fight, attack: Attack) -> tuple[str, Debit]:
    numbers = fight.numbers
    return ("Steel yourself", numbers.steel) if attack.action.mental else ("Dodge", numbers.dodge)


def _may_defend(fight: Fight, attack: Attack) -> bool:
    target, (_, debit) = attack.target, debit_action(fight, attack)
    return (
        not attack.surprise
        and "standing fast" not in target.statuses
        and debit.ap <= credit(fight, target)
    )


def credit(fight: Fight, fighter: Fighter) -> int:
    """The AP of its next turn that it does not yet owe."""
    return fight.sheet(fighter).figures["ap"] - fighter.amount_of("debit")


def _riposte_ap(fight: Fight, attack: Attack) -> int | None:
    """None unless the target can answer with a melee weapon."""
    target, surcharge = attack.target, fight.numbers.riposte_ap
    weapon = fight.weapon(target)
    able = surcharge and weapon.range <= MELEE_REACH and weapon.end < target.pools["end"]
    in_reach = fight.battle.near(target.square, weapon.range, [attack.attacker])
    ap = weapon.ap + surcharge
    return ap if able and in_reach and ap <= credit(fight, target) else None


def _cost(ap: int) -> Cost:
    return Cost(f"{ap} AP of your next turn", {"AP": ap})


def prompt(fight: Fight, attack: Attack) -> Prompt:
    (name, debit), left = debit_action(fight, attack), credit(fight, attack.target)
    text = f"{attack.attacker.name} attacks you with {attack.action.name}"
    text += f" ({attack.damage} {attack.action.harms.upper()})" if attack.damage else ""
    text += f". You have {left} AP for your next turn"
    odds = f"+{debit.bonus} {attack.against}: it hits {attack.percent(debit.bonus)}% of the time."
    options = [
        Option("defend", DEFEND, name, [], *_cost(debit.ap), odds),
        Option("decline", TAKE, "Keep your AP", text=f"It hits {attack.percent()}% of the time."),
        Option("decline", STAND_FAST, "Stand fast", text="Nobody asks again until your next turn."),
    ]
    if ap := _riposte_ap(fight, attack):
        about = "If you are still standing after this attack, you strike back at once."
        options.append(Option("riposte", RIPOSTE, "Riposte", [], *_cost(ap), about))
    if bonus := fight.numbers.abort_def:
        about = f"+{bonus} PD and MD until your next turn: this one hits {attack.percent(bonus)}%."
        options.append(Option("abort", ABORT, "Cover up", [], *_cost(left), about))
    # The default stops the asking, so that an absent player holds up one attack and not each.
    return Prompt(text, options, "defence", default=2, brief=True)


def preview(fight: Fight, attack: Attack, key: str) -> Preview:
    name, debit = debit_action(fight, attack)
    if key == DEFEND:
        attack.defense[name], ap = debit.bonus, debit.ap
    elif key == ABORT:
        attack.defense["Covering up"], ap = fight.numbers.abort_def, credit(fight, attack.target)
    elif key == RIPOSTE:
        ap = _riposte_ap(fight, attack) or 0
        attack = aim(fight, attack.target, "attack", attack.attacker)
    else:
        return attack.describe()
    shown = attack.describe()
    return {**shown, "text": f"{shown['text']} Costs {_cost(ap).text}.", "cost": {"ap": ap}}


def answer(fight: Fight, attack: Attack, key: str) -> None:
    state, attacker, target = fight.battle.state, attack.attacker, attack.target
    pending, state.pending = state.pending, {}
    if key == DEFEND:
        name, debit = debit_action(fight, attack)
        attack.defense[name] = debit.bonus
        _owe(fight, target, debit.ap, "resists" if attack.action.mental else "dodges")
    elif key == ABORT:
        target.statuses[COVERING] = Status(UNTIL_NEXT_TURN, fight.numbers.abort_def)
        _owe(fight, target, credit(fight, target), "covers up")
        attack = aim(fight, attacker, pending["key"], target)
    elif key == STAND_FAST:
        target.statuses["standing fast"] = Status(UNTIL_NEXT_TURN)
    strike(fight, attack)
    # The blow may have felled it, pushed it out of reach or taken the AP.
    if key == RIPOSTE and target.stands and (ap := _riposte_ap(fight, attack)):
        target.pools["end"] -= fight.weapon(target).end
        _owe(fight, target, ap, "ripostes")
        strike(fight, aim(fight, target, "attack", attacker))
    rest = [state.fighters[each] for each in pending["targets"][1:]]
    launch(fight, attacker, pending["key"], rest)


def _owe(fight: Fight, fighter: Fighter, ap: int, verb: str) -> None:
    fight.debit(fighter, ap)
    text = f"{fighter.name} {verb}, and owes {fighter.amount_of('debit')} AP."
    fight.battle.emit_about("defended", fighter, text, ap=ap)
