"""What the prover knows of a story: only the facts that it follows, and no player's name."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from trialmaster.episodes import outline
from trialmaster.modes.sole_survivor.compass import Bearings
from trialmaster.modes.sole_survivor.conditions import (
    COMPARISONS,
    COUNTS,
    Constant,
    Fact,
    Facts,
    Operation,
    facts_in,
    holds,
    parse,
    parts_of,
)
from trialmaster.modes.sole_survivor.script import CARRIED, UNSEEN, Season, Value, start_of

COMPASS = "the compass"
"""Followed like a fact. It stands for the Compass's places, marks and cooldown."""
UNKNOWABLE = "?"
"""Begins the name of what the search never follows."""
MAX_COUNTED_VISITS = 60

Hand = frozenset[str]
"""What is so of one player: `has SKILL`, `is CARD`, `taken OPTION` and `VARIABLE=VALUE`."""


class State(NamedTuple):
    at: str
    stage: str
    """`draft`, `enter`, `called`, `hazard`, `each` or `exit`. An episode comes to `death` or
    `doom`, the scenes after those to `over` or `cut`, and the escape to `escaped` or `perished`."""
    values: tuple[tuple[str, Value], ...]
    facts: frozenset[str]
    hands: tuple[Hand, ...]
    """Each living player's: the actor's first, and the rest sorted."""
    victim: Hand = frozenset()
    bearings: Bearings = Bearings()
    callers: tuple[str, ...] = ()
    after_death: bool = False
    card: str = ""
    """In the escape, where one Card must pass every check on its way."""
    doom: tuple[int, ...] = ()
    """What effects have done to the clock within a move. A finished move holds it instead."""


def with_actor(state: State, number: int) -> State:
    others = sorted((*state.hands[:number], *state.hands[number + 1 :]), key=sorted)
    return state._replace(hands=(state.hands[number], *others))


def actors(state: State) -> list[State]:
    """The state with each distinct player as the actor."""
    return list(dict.fromkeys(with_actor(state, n) for n in range(len(state.hands))))


def name_of(held: str) -> str:
    """What is followed to know this part of a state. Holding and having lost go together."""
    return held.replace("lost ", "has ", 1) if held.startswith("lost ") else held.partition("=")[0]


def name_for(fact: Fact, season: Season) -> str:
    match fact.kind:
        case "variable" | "own":
            return fact.name
        case "life":
            return f"{UNKNOWABLE}a player's Life"
        case "doom":
            return f"{UNKNOWABLE}the doom clock's value"
        case "visits" if fact.name not in visit_limits(season):
            return f"{UNKNOWABLE}the exact count of `visits {fact.name}`"
    return name_of(f"{fact.kind} {fact.name}")


def names_in(formula: str, season: Season) -> set[str]:
    return {name_for(f, season) for f in facts_in(formula, season) if f.kind not in COUNTS}


@lru_cache(maxsize=16)
def victim_names(season: Season) -> set[str]:
    """What the story ever asks about a victim."""
    texts = (
        text for *_, scene in outline.scenes(season) for text in outline.formulas(season, scene)
    )
    facts = (fact for text in texts for fact in facts_in(text, season) if fact.who == "victim")
    return {name_for(fact, season) for fact in facts}


@lru_cache(maxsize=16)
def visit_limits(season: Season) -> dict[str, int]:
    """For each count that is only compared with numbers: where more visits stop mattering."""
    limits, other_uses = dict[str, int](), Counter[str]()
    for _, _, scene in outline.scenes(season):
        for formula in outline.formulas(season, scene):
            for part in parts_of(parse(formula, season)):
                match part:
                    case Fact("visits", name):
                        other_uses[name] += 1
                    case Operation(sign, (Fact("visits", name), Constant(int(number)))):
                        if sign in COMPARISONS and number <= MAX_COUNTED_VISITS:
                            limits[name] = max(limits.get(name, 0), number + 1)
                            other_uses[name] -= 1
    return {name: limit for name, limit in limits.items() if not other_uses[name]}


class Knowledge:
    """Answers a condition in a state, with None where that would take a fact not followed."""

    def __init__(self, season: Season, party: int, followed: set[str], *, escape: bool) -> None:
        self.season, self.party, self.followed, self.escape = season, party, followed, escape
        self.kinds = {f"has {name}": unlock.kind for name, unlock in season.unlocks.items()}
        self.unknown: set[str] = set()
        """What the latest answers would need to know in order to be exact."""

    def truth(self, text: str, state: State, player: int | None = None) -> bool | None:
        """`player` is the position of one who is asked about in private."""
        missed: set[str] = set()
        if (truth := holds(text, self.season, self.facts(state, player, missed))) is None:
            self.unknown |= missed
        return truth

    def is_untaken(self, option: str, taken: frozenset[str]) -> bool | None:
        if option in self.followed:
            return option not in taken
        self.unknown.add(option)
        return None

    def facts(self, state: State, player: int | None, missed: set[str]) -> Facts:
        def value(fact: Fact) -> Value | None:
            if fact.kind in COUNTS:
                return len(state.hands) if fact.kind == "living" else self.party
            if (name := name_for(fact, self.season)) not in self.followed:
                missed.add(name)
                return None
            if fact.who:
                return self._about(fact, name, state, player, missed)
            if fact.kind in ("variable", "visits"):
                return dict(state.values)[name]
            hands = state.hands
            if self.kinds.get(name) in UNSEEN and not self.escape:
                hands = () if player is None else (hands[player],)
            held = f"{fact.kind} {fact.name}"
            return held in state.facts or any(held in hand for hand in hands)

        return value

    def _about(
        self, fact: Fact, name: str, state: State, player: int | None, missed: set[str]
    ) -> Value | None:
        position = int(fact.who) if fact.who.isdigit() else (fact.who == "player" and player) or 0
        hand = state.victim if fact.who == "victim" else state.hands[position]
        if fact.kind == "own":
            return self.own_value(hand, name)
        if self.kinds.get(name) not in CARRIED:
            anybody = fact.who != "victim" or len(state.hands) < self.party
            return name in hand or (anybody and name in state.facts)
        if fact.who == "victim":
            return name in hand
        if name in state.facts and state.hands[1:]:
            missed.add(f"{UNKNOWABLE}who carries `{fact.name}`")
            return None
        return name in state.facts

    def own_value(self, hand: Hand, name: str) -> Value:
        variable = self.season.player_variables[name]
        for held in hand:
            if held.startswith(f"{name}="):
                text = held.partition("=")[2]
                return text if isinstance(variable, tuple) else int(text)
        return start_of(variable)

    def with_own_value(self, hand: Hand, name: str, value: Value) -> Hand:
        others = frozenset(held for held in hand if name_of(held) != name)
        usual = value == start_of(self.season.player_variables[name])
        return others if usual else others | {f"{name}={value}"}
