"""Feeds mutated input to the parsers that we wrote. Each must accept it, or refuse it by name.

Run: PYTHONPATH=tests python -m faults.fuzzing [--seconds 30] [--seed 1] [TARGET …]
"""

import argparse
import json
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import msgspec

from support.battles import shipped
from support.encounters import AMBUSH, LOCKED, file_of
from support.seasons import BALLOT, checked, draft, unlocks
from trialmaster.cards.book import DiceText, throw_of
from trialmaster.cards.encounter_files import read_encounter
from trialmaster.cards.problems import ContentError
from trialmaster.client_sdk.errors import Refused
from trialmaster.episodes import shipped as shipped_seasons
from trialmaster.episodes.checking import check_files
from trialmaster.episodes.sources import hash_of, read_files
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.match import Seat, Setup
from trialmaster.modes.simulate import play_out
from trialmaster.modes.sole_survivor.run import Run
from trialmaster.server.api.game_master import _throws
from trialmaster.server.tournaments import roster, roster_files
from trialmaster.server.tournaments.roster_columns import layout_of

AWKWARD = [
    *"{}[]()|?~&*!%#@:;,.-+=<>'\"\\/\t\r\n \0\ufeff\u2028\u202eéß²٣１𝟗😀",
    "0", "-1", "1e9", "9" * 30, "9" * 5000, "(" * 400, "{" * 40, "not " * 100, "null",
    "true", "[]", "{}", "&a ", "*a", "!!set ", "<<: ", ".nan",
]  # fmt: skip
CONDITIONS = [
    "alarm", "not alarm and trust >= 1", "route is river or (has key and trust < 2)",
    "anybody.life < 10", "actor is fowler", "trust + 1 > living * 2", "actor has key",
    "everybody.guilt <= actor.guilt", "visits tried > 1", "seen start", "lost key",
    "party / doom != 2",
]  # fmt: skip
FORMULAS = ["trust + 1", "2 * (trust - living)", "actor.guilt", "2d6 + trust", "trust / 2"]
TEXTS = [
    "{actor} {are} here, and {they} know{s} it.", "{alarm ? Loud | {~ Quiet | Still}}",
    "{First | Later {trust}}", "{& a | b} {living} {actor.card} {Their} *turn*",
    "{trust > 1 ? {route is river ? wet | dry}}",
]  # fmt: skip
DICE = ["2d6+1", "d20", "1d8 + 2d6 - 3", "100d1000", "d%", "3D4-2"]
ROSTERS = [
    "name,team,role,seed\nAsh,Owls,captain,1\nBo,Owls,substitute,\n",
    'Sign-ups\r\n\r\nFirst name;Last name;Which team?\r\n"Zoë";"O""Neil";Cats\r\n',
    "Ash\nBo\n",
    "Player\tAccount\tSeed\nAsh\tash\t2\n",
]
STARTER = (Path(shipped_seasons.__file__).parent / "seasons/cold-berth/season.yaml").read_text()
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)


def mutated(random, samples):
    tokens = _TOKEN.findall(random.choice(samples))
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(tokens))
        end = start + random.choice((0, 1, 1, 2, 6))
        others = _TOKEN.findall(random.choice(samples))
        borrowed = others[random.randrange(len(others)) :][: random.choice((1, 1, 3))]
        tokens[start:end] = random.choice(
            ([], borrowed, borrowed, [random.choice(AWKWARD)], tokens[start:end] * 2)
        )
    return "".join(tokens)


def _plays(report):
    """A season that passes its check must also play to an end."""
    try:
        season = report.sound()
    except ContentError:
        return False
    seats = tuple(Seat(f"p{n}", f"P{n}", "party", bot=True) for n in range(min(season.sizes)))
    library = shipped_seasons.with_only(shipped(), season)
    run = Run(Setup(season.ruleset, seats, {"season": season.id}), library, Dice(DiceState("00")))
    assert play_out(run, Random(1)).outcome
    return True


def _scene_plays(**scene):
    changes = {"give": "key", "set": {"alarm": True, "route": "river", "trust": 1, "guilt": 2}}
    first = {"start": {"do": changes, "go": "tried"}, "tried": scene, "end": BALLOT}
    variables = {"alarm": "flag", "trust": {"least": -2, "most": 3}, "route": ["none", "river"]}
    own = {"player_variables": {"guilt": {"most": 5}}, "unlocks": unlocks(key="item")}
    return _plays(checked(draft(first, variables=variables, **own)))


def conditions(random):
    if random.random() < 0.3:
        return _scene_plays(do={"set": {"trust": mutated(random, FORMULAS)}}, go="end")
    return _scene_plays(do={"when": mutated(random, CONDITIONS), "harm": 1}, go="end")


def text(random):
    return _scene_plays(text=mutated(random, TEXTS), go="end")


def dice(random):
    typed, rolled = mutated(random, DICE), Dice(DiceState("00"))
    try:
        if random.random() < 0.5:
            throws = _throws(typed[:64])
        else:
            throws = [throw_of(msgspec.convert(typed, DiceText))]
    except (Refused, msgspec.ValidationError):
        return False
    return all(isinstance(rolled.throw(throw), int) for throw in throws)


def rosters(random):
    encoding = random.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252"))
    data = mutated(random, ROSTERS).encode(encoding, errors="replace")
    try:
        sheet = roster_files._read_text(data[: -random.choice((1, -len(data)))], None).sheets[""]
        return bool(roster.read(layout_of(sheet), teams=random.random() < 0.5))
    except Refused:
        return False


def encounters(random):
    samples = [AMBUSH, file_of("monsters: [cur]\nobjective: {reach: j3}", LOCKED)]
    return read_encounter(mutated(random, samples), shipped())[0] is not None


def packs(random):
    """The fault is in the pack itself, or in the season that it holds."""
    outside = random.random() < 0.3
    files = {"season.yaml": STARTER if outside else mutated(random, [STARTER])}
    pictures = {"cover.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'}
    pack = {"format": 2, "season": "tale", "version": 1, "hash": hash_of(files, pictures)}
    packed = msgspec.json.encode({**pack, "files": files, "pictures": pictures}).decode()
    if outside:
        head, middle, tail = packed[:150], packed[150:-100], packed[-100:]
        packed = random.choice(
            (mutated(random, [head]) + middle + tail, head + middle + mutated(random, [tail]))
        )
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "fuzzed.season")).write_text(packed)
        try:
            files, pictures = read_files(path)
        except ContentError:
            return False
    return _plays(check_files(files, shipped(), pictures=pictures))


TARGETS = {each.__name__: each for each in (conditions, text, dice, rosters, encounters, packs)}


def attempt(target, seed, number):
    """Whether that input was accepted."""
    return TARGETS[target](Random(f"{target} {seed} {number}"))


def fuzz(target, seed, seconds):
    outcomes, slowest, failures, end = Counter(), 0, {}, time.monotonic() + seconds
    for number in count():
        if (began := time.monotonic()) > end:
            break
        try:
            outcomes["accepted" if attempt(target, seed, number) else "refused"] += 1
        except Exception as error:
            outcomes["failed"] += 1
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            failures.setdefault(
                place, f"attempt{target, seed, number}:\n{traceback.format_exc(-4)}"
            )
        slowest = max(slowest, time.monotonic() - began)
    print(target, json.dumps(outcomes), f"slowest {slowest:.2f} s", *failures.values(), flush=True)
    return not failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS), help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=30, help="for each target")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    sys.exit([fuzz(each, asked.seed, asked.seconds) for each in asked.targets].count(False))
