"""Shoves, grapples and the uses of Traits."""

from functools import lru_cache

from attrs import frozen

from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, UNTIL_NEXT_TURN, Fighter, Status
from trialmaster.modes.rulesets.d100 import attacks, panic, seconds, statuses, vitality
from trialmaster.modes.rulesets.d100.fight import Fight, is_half
from trialmaster.modes.rulesets.d100.profile import POINTS_A_KNACK, SIZE_STEP, Profile
from trialmaster.modes.rulesets.d100.seconds import FULL, HALF, Price

EARSHOT = 6


@frozen
class Manoeuvre:
    label: str
    trait: str
    text: str
    range: int = 0
    """1 or EARSHOT. With 0 it has no target."""
    against: tuple[str, ...] = ()
    """The target's Traits that raise its DIFS. With none there is no roll."""
    seconds: int = HALF


MANOEUVRES = {
    "shove": Manoeuvre(
        "Shove",
        "strength",
        "Push an enemy back and off balance. Against an obstacle or onto bad ground, it hurts.",
        1,
        ("strength",),
        FULL,
    ),
    "grapple": Manoeuvre(
        "Grapple", "strength", "Hold an enemy until it breaks free.", 1, ("strength",), FULL
    ),
    "feint": Manoeuvre(
        "Feint", "deception", "Fool an enemy, for a surer next attack.", 1, ("intuition", "wit")
    ),
    "taunt": Manoeuvre(
        "Taunt", "charisma", "Spoil an enemy's attacks on others.", EARSHOT, ("willpower", "wit")
    ),
    "intimidate": Manoeuvre("Intimidate", "strength", "Force a Panic Check, once an enemy.", 1),
    "study": Manoeuvre("Study", "knowledge", "Find the gap in an enemy's PROTS.", EARSHOT),
    "rally": Manoeuvre("Rally", "charisma", "Raise a friend's ATTS for a turn.", EARSHOT),
    "guard": Manoeuvre("Guard", "defense", "Raise your PROTS until your next turn."),
    "aim": Manoeuvre("Take aim", "focus", "Raise your next attack's ATTS, unless you move."),
    "play_dead": Manoeuvre(
        "Play dead",
        "deception",
        "Drop, and end your turn. If it works, nobody aims at you until your next.",
    ),
}


def options(
    fight: Fight, fighter: Fighter, foes: list[Fighter], full: Price | None, half: Price | None
) -> list[Option]:
    battle, spent = fight.battle, fight.battle.turn.spent
    heard = battle.near(fighter.square, EARSHOT, foes)
    beside = heard and battle.near(fighter.square, 1, heard)
    shaken, confused = "panic" in fighter.statuses, "confused" in fighter.statuses
    offered = []
    for key, manoeuvre in _open_to(fight.profile(fighter), shaken, confused, bool(beside)):
        if manoeuvre.seconds == FULL:
            kind, price = key, full
        else:
            kind, price = "trait", None if key in spent else half
        if price is None or (key == "play_dead" and not _can_play_dead(fight, fighter, heard)):
            continue
        near = beside if manoeuvre.range == 1 else heard
        targets = _targets(fight, fighter, key, near) if manoeuvre.range else []
        if targets or not manoeuvre.range:
            cost = seconds.action_cost(price)
            offered.append(Option(kind, key, manoeuvre.label, targets, *cost, manoeuvre.text))
    return offered


@lru_cache(maxsize=1024)
def _open_to(
    profile: Profile, shaken: bool, confused: bool, engaged: bool
) -> list[tuple[str, Manoeuvre]]:
    return [
        (key, manoeuvre)
        for key, manoeuvre in MANOEUVRES.items()
        if manoeuvre.seconds == FULL or (profile.traits[manoeuvre.trait] and not confused)
        if key == "guard" or not shaken
        if engaged or manoeuvre.range != 1
    ]


def _can_play_dead(fight: Fight, fighter: Fighter, near: list[Fighter]) -> bool:
    """Once a fight, when badly hurt, and not just after attacking."""
    tried, attacked = "played dead" in fighter.counters, "attacks" in fight.battle.turn.spent
    return bool(near) and is_half(fighter, "life") and not (tried or attacked)


def _suspicion(fight: Fight, fighter: Fighter) -> int:
    """The DIFS of playing dead."""
    watching = fight.battle.near(fighter.square, EARSHOT, fight.battle.foes(fighter))
    keenest = max((fight.profile(foe).bonus("intuition") for foe in watching), default=0)
    return fight.numbers.contest_difs + keenest


def _play_dead(fight: Fight, fighter: Fighter) -> None:
    fighter.counters["played dead"], fight.battle.turn.over = 1, True
    if fight.check(fighter, "deception", _suspicion(fight, fighter), "play dead", action=True):
        statuses.give(fight, fighter, "playing dead", Status(UNTIL_NEXT_TURN))
    statuses.give(fight, fighter, "prone", Status(UNTIL_LIFTED))


def _targets(fight: Fight, fighter: Fighter, key: str, near: list[Fighter]) -> list[str]:
    """`near` holds the enemies within its range."""
    if key == "rally":
        friends = fight.battle.near(fighter.square, EARSHOT, fight.battle.friends(fighter))
        return [f.id for f in friends if f is not fighter and f.condition == "up"]
    if key == "grapple":
        able = fight.profile(fighter).free_hand and "arm severed" not in fighter.statuses
        return [foe.id for foe in near if able and statuses.can_be_held(foe)]
    if key == "intimidate":
        return [foe.id for foe in near if f"intimidated by {fighter.id}" not in foe.counters]
    return [foe.id for foe in near]


def _contest(
    fight: Fight, fighter: Fighter, key: str, target: Fighter
) -> tuple[int, dict[str, int]]:
    """The DIFS of a manoeuvre, and what is added to the roll."""
    numbers, theirs, (first, *others) = (
        fight.numbers,
        fight.profile(target),
        MANOEUVRES[key].against,
    )
    difs = numbers.contest_difs + theirs.bonus(first) + sum(theirs.traits[t] for t in others)
    if first != "strength":
        return difs, {}
    difs -= numbers.shove_ease * (key == "shove")
    steps = SIZE_STEP[fight.profile(fighter).card.size] - SIZE_STEP[theirs.card.size]
    skill = POINTS_A_KNACK * fight.profile(fighter).knack("grappling")
    return difs, {"Size": numbers.size_bonus * steps, "Skill": skill}


def chance(fight: Fight, fighter: Fighter, key: str, target: Fighter | None) -> int:
    """How many times in a hundred it works."""
    if target is not None and key == "intimidate":
        return 100 - fight.chance(target, "courage", _menace(fight, fighter))
    if key == "play_dead":
        return fight.chance(fighter, "deception", _suspicion(fight, fighter))
    if target is None or not MANOEUVRES[key].against:
        return 100
    return fight.chance(fighter, MANOEUVRES[key].trait, *_contest(fight, fighter, key, target))


def slam(fight: Fight, fighter: Fighter) -> int:
    return fight.numbers.slam and fight.numbers.slam + fight.trait(fighter, "strength")


def _menace(fight: Fight, fighter: Fighter) -> int:
    traits = fight.profile(fighter).traits
    return fight.numbers.intimidate_difs + traits["strength"] + traits["charisma"]


def act(fight: Fight, fighter: Fighter, key: str, target: Fighter | None, price: Price) -> None:
    manoeuvre = MANOEUVRES[key]
    seconds.note(fight, key)
    if not seconds.pay_for_action(fight, fighter, price):
        return
    if target is not None and manoeuvre.against:
        difs, extra = _contest(fight, fighter, key, target)
        purpose = f"{key} {target.name}"
        if not fight.check(fighter, manoeuvre.trait, difs, purpose, extra, action=True):
            return
    _succeed(fight, fighter, key, target or fighter)


def _succeed(fight: Fight, fighter: Fighter, key: str, target: Fighter) -> None:
    numbers, score = fight.numbers, fight.trait(fighter, MANOEUVRES[key].trait)
    if key == "shove":
        vitality.HEALTH.push(fight, target, fighter, 1, slam(fight, fighter))
        attacks.unbalance(fight, target)
    elif key == "intimidate":
        target.counters[f"intimidated by {fighter.id}"] = 1
        panic.frighten(fight, target, _menace(fight, fighter), fighter.name)
    elif key == "play_dead":
        _play_dead(fight, fighter)
    elif key == "feint":
        statuses.give(fight, fighter, "feinting", Status(2, numbers.feint_atts + score, target.id))
    else:
        name, turns, amount = {
            "grapple": ("restrained", UNTIL_LIFTED, 0),
            "taunt": ("taunted", 1, numbers.taunt_atts),
            "study": ("exposed", 2, numbers.study_prots),
            "rally": ("inspired", 1, numbers.rally_atts),
            "guard": ("guarding", UNTIL_NEXT_TURN, numbers.guard_prots),
            "aim": ("aiming", 2, numbers.aim_atts),
        }[key]
        statuses.give(fight, target, name, Status(turns, amount + score, fighter.id))


def describe(fight: Fight, fighter: Fighter, key: str, target: Fighter | None) -> Preview:
    works = chance(fight, fighter, key, target)
    odds = f" {works}% to succeed." if works < 100 else ""
    if key == "shove" and target and fight.battle.slams(target, fighter, 1):
        odds += f" It slams for {harm}." if (harm := slam(fight, fighter)) else ""
    return {"text": MANOEUVRES[key].text + odds, "odds": {"success": works, "failure": 100 - works}}
