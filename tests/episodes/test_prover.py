"""The prover's short cuts, held against a search that follows every fact."""

from collections import Counter
from random import Random

from support.battles import shipped
from trialmaster.episodes import api, prover
from trialmaster.episodes.followed import COMPASS
from trialmaster.modes.sole_survivor import script
from trialmaster.modes.sole_survivor.script import (
    Choice,
    Effect,
    PersonalPick,
    Route,
    Scene,
    Unlock,
)

KINDS = {"key": "item", "word": "secret", "knack": "skill", "needle": "compass"}
FACTS = ["alarm", "lost key", "seen s1", *(f"has {key}" for key in KINDS)]
ORDEAL = script.Death(by="ordeal", skill="agility", difs=50, text="Gone.")


def random_season(rng):
    def when():
        return rng.choice(["", "not "]) + rng.choice(FACTS) if rng.random() < 0.4 else ""

    def effect():
        parts = [{"give": rng.choice(list(KINDS))}, {"set": {"alarm": "true"}}, {"take": "key"}]
        return Effect(when=when(), **rng.choice(parts))

    def scene(number):
        ways = [f"s{rng.randint(number + 1, 3)}" for _ in range(2)]
        own = (PersonalPick(say="Look", when=when(), do=effect()),)
        if rng.random() < 0.3:
            return Scene(each=own, go=(Route(go=ways[0], when=when()), Route(go=ways[1])))
        options = tuple(Choice(say=way, go=way, when=when(), do=effect()) for way in ways)
        return Scene(place=rng.random() < 0.5, do=effect(), vote=options)

    def episode(last, **more):
        scenes = {f"s{number}": scene(number) for number in range(3)} | {"s3": last}
        return script.Episode(title="Part", rating=3, cards=cards, scenes=scenes, **more)

    cards = tuple(shipped().books["d100"].cards)
    return script.Season(
        format=1,
        id="tale",
        title="Tale",
        version=1,
        ruleset="d100",
        party=script.Party(least=2, most=2),
        order={"first": 2},
        escape="last",
        episodes={
            "first": episode(Scene(death=ORDEAL)),
            "last": episode(Scene(ending="out"), doom=script.Doom(after=8, ending="dead")),
        },
        endings={
            "out": script.Ending(title="Out", text="Air.", escaped=True),
            "dead": script.Ending(title="Dead", text="Dark.", escaped=False),
        },
        variables={"alarm": "flag"},
        unlocks={key: Unlock(kind=kind, name=key) for key, kind in KINDS.items()},
    )


def test_following_few_facts_gives_the_verdict_of_following_all():
    verdicts = Counter()
    for seed in range(200):
        season = random_season(Random(seed))
        whole = prover._Search(season, shipped().books["d100"], 2)
        whole.follow({*FACTS, COMPASS, *(f"seen s{number}" for number in range(4))})
        verdict = prover.prove(season, shipped().books["d100"], 2).verdict
        assert verdict == ("proved" if whole.run() is None else "counterexample"), seed
        verdicts[verdict] += 1
        if seed < 10:
            assert api.playtest(season, 3, library=shipped())["failures"] == []
    assert min(verdicts["proved"], verdicts["counterexample"]) >= 10
