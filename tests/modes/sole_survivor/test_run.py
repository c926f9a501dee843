from itertools import pairwise
from random import Random

import msgspec
import pytest
from attrs import evolve

from support.battles import shipped
from support.seasons import BALLOT, OUT, PIT, Party, draft, unlocks, vote
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.dice import Dice
from trialmaster.modes.match import SPECTATOR, Answer
from trialmaster.modes.simulate import new_match, play_out, random_player
from trialmaster.modes.sole_survivor.doom import MAX_RETURNS
from trialmaster.modes.sole_survivor.run import SOLE_SURVIVOR, Run
from trialmaster.modes.sole_survivor.votes import Vote

FORK = {"fork": vote("left", "right"), "left": BALLOT, "right": BALLOT}
SACRIFICE = {"end": {"death": {"by": "sacrifice", "text": "Gone."}}}
TO_THE_DEATH = {"end": {"death": {"by": "fight", "encounter": "boar", "text": "Gone."}}}


def deaths(party):
    return [(event["dead"], event["by"]) for event in party.events_of("episode_ended")]


def test_two_who_want_one_card_do_not_both_get_it():
    party = Party(draft())
    party.name("Cy")
    party.run.answer("Ann", Answer("fowler"))
    party.run.answer("Bo", Answer("fowler"))
    [prompt] = party.run.prompts.values()
    assert "fowler" not in [option.key for option in prompt.options]


def test_the_majority_decides_but_bots_do_not_outvote_people():
    for bots, scene in (("", "right"), ("Bo Cy", "left")):
        party = Party(draft(FORK), bots)
        for player, way in (("Ann", "left"), ("Bo", "right"), ("Cy", "right")):
            party.pick(player, way)
        assert party.state.scene == scene


@pytest.mark.parametrize("way", ["left", "right"])
def test_a_ghost_breaks_a_tie(way):
    party = Party(draft(second=FORK))
    party.name("Cy")
    party.draft()
    for player, label in (("Ann", "left"), ("Bo", "right"), ("Cy", way)):
        party.pick(player, label)
    assert party.state.scene == way


@pytest.mark.parametrize("scenes", [FORK, SACRIFICE, {"end": BALLOT}])
def test_timeouts_never_vote_or_volunteer_and_doom_takes_the_weakest(scenes):
    party = Party(draft(scenes))
    party.set_life(Bo=3)
    while not deaths(party):
        party.time_out()
    assert deaths(party) == [("Bo", "doom")]


def test_a_volunteer_dies():
    party = Party(draft(SACRIFICE))
    party.pick("Cy", "Volunteer")
    party.time_out()
    assert deaths(party) == [("Cy", "sacrifice")]


def test_a_ballot_of_two_is_an_ordeal_and_the_recap_shows_the_votes():
    party = Party(draft())
    party.name("Cy")
    assert "votes" not in party.run.view("Ann")["story"]["boneyard"][0]
    party.draft()
    party.time_out()
    assert [by for _, by in deaths(party)] == ["ballot", "ordeal"]
    party.draft()
    assert party.run.outcome.winners == tuple(party.state.living)
    assert party.run.view("Cy")["story"]["boneyard"][0]["votes"] == {"Ann": "Cy", "Bo": "Cy"}
    assert "named by Ann and Bo" in party.events_of("recap")[0]["text"]


def test_when_all_are_down_only_the_lowest_dies():
    party = Party(draft(TO_THE_DEATH, **PIT))
    party.set_life(Ann=-12, Bo=-15, Cy=0)
    party.time_out()
    assert deaths(party) == [("Bo", "fight")]


def test_the_fallen_lose_two_life_a_round():
    party = Party(draft(TO_THE_DEATH, **PIT))
    party.set_life(Cy=-1)
    while party.state.battle.round < 3:
        party.time_out()
    assert party.run.story.combat.life("Cy") == -5


def test_a_ghost_steers_the_monsters_and_the_fight_does_not_wait_for_it():
    party = Party(draft(second=TO_THE_DEATH, **PIT))
    party.name("Cy")
    party.draft()
    assert party.run.prompts["Cy"].brief
    assert len(party.run.prompts) == 2
    party.pick("Cy", "Set the monsters on", "f2")
    assert [mind.prey for mind in party.state.melee.monsters.minds.values()] == ["f2"]


def test_ghosts_pick_the_hazard_whose_harm_cannot_kill():
    hazards = [{"say": "Rain"}, {"say": "Rocks", "do": {"harm": 500, "to": "all"}}]
    party = Party(draft(second={"end": {"hazards": hazards, **BALLOT}}))
    party.name("Cy")
    party.draft()
    party.pick("Cy", "Rocks")
    assert all(1 <= party.run.story.combat.life(player) < 6 for player in ("Ann", "Bo"))


@pytest.mark.parametrize("handed", [True, False])
def test_an_item_is_buried_with_its_holder_unless_it_was_handed_over(handed):
    first = {"a": {"each": [{"say": "Take", "do": {"give": "key"}}], "go": "b"}, "b": BALLOT}
    party = Party(draft(first, unlocks=unlocks(key="item")))
    party.pick("Cy", "Take")
    party.time_out()
    if handed:
        party.pick("Cy", "Hand over Key", "Ann")
    party.name("Cy")
    assert party.run.story.allows("has key") == handed
    assert party.run.story.allows("lost key") != handed


def test_an_armament_arms_the_next_card_and_a_skill_adds_to_checks():
    gifts = unlocks(
        blade={"kind": "armament", "card": {"main_hand": "sabre"}},
        knack={"kind": "skill", "bonus": {"agility": 30}},
    )
    take = {"say": "Take", "do": {"give": ["blade", "knack"]}}
    party = Party(draft({"a": {"each": [take], "go": "b"}, "b": BALLOT}, unlocks=gifts))
    party.pick("Ann", "Take")
    party.time_out()
    party.name("Cy")
    party.draft()
    assert party.run.view("Ann")["fighters"]["f1"]["stats"]["Weapon"].startswith("Sabre")
    party.time_out()
    assert party.events_of("check")[0]["sums"]["Total"]["Bonus"] == 30


def test_a_secret_opens_a_way_only_once_it_is_revealed():
    first = {
        "a": {"each": [{"say": "Read", "do": {"give": "word"}}], "go": "b"},
        "b": vote({"say": "Speak", "when": "has word", "go": "c"}, "c"),
        "c": BALLOT,
    }
    party = Party(draft(first, unlocks=unlocks(word="secret")))
    party.pick("Ann", "Read")
    party.time_out()
    assert party.run.view("Bo") == party.run.view(SPECTATOR) != party.run.view("Ann")
    assert "Speak" not in party.labels("Bo")
    party.pick("Ann", "Reveal Word")
    assert "Speak" in party.labels("Bo")


def test_the_compass_goes_back_cools_down_and_is_upgraded():
    gifts = unlocks(needle="compass", lens={"kind": "upgrade", "range": 1, "marks": 1})
    first = {
        "a": {"place": True, "do": [{"give": ["needle", "lens"]}, {"add": {"n": 1}}], **vote("b")},
        "b": vote("c"),
        "c": vote("d"),
        "d": BALLOT,
    }
    party = Party(draft(first, unlocks=gifts, variables={"n": {"most": 5}}))
    holder = party.state.actor
    party.all_pick("b")
    party.pick(holder, "Mark this place on Needle")
    party.all_pick("c")
    assert "Follow the Compass back to B" in party.labels("Ann")
    party.all_pick("Follow the Compass back to A")
    assert (party.state.scene, party.state.values["n"]) == ("a", 1)
    assert not any("Compass" in label for label in party.labels("Ann"))


def on_a_quest(**scenes):
    first = {
        "a": vote({"go": "elite", "quest": "page"}, "b", "end"),
        "b": {"do": {"give": "page"}, "go": "a"},
        "end": BALLOT,
        **scenes,
    }
    party = Party(draft(first, unlocks=unlocks(page="lore")))
    assert "elite" not in party.labels("Ann")
    party.all_pick("b")
    party.all_pick("elite")
    return party


def quests_done(party):
    party.run.call_time()
    return party.run.outcome.discoveries["Bo"]["found"].get("quest", {})


@pytest.mark.parametrize(
    ("way", "done"), [(["deep", "a"], {"page": "Page"}), (["a"], {}), ([], {})]
)
def test_a_lore_quest_counts_when_it_is_followed_to_its_end(way, done):
    party = on_a_quest(elite=vote("deep", "a"), deep=vote("a", "elite"))
    for label in way:
        party.all_pick(label)
    assert quests_done(party) == done


@pytest.mark.parametrize(("way", "done"), [("deep", {"page": "Page"}), ("door", {})])
def test_a_lore_quest_with_a_reward_is_not_done_by_another_way_out(way, done):
    deep = {"do": {"doom": -1}, "go": "a"}
    party = on_a_quest(elite=vote("deep", "door"), deep=deep, door={"text": "Out.", "go": "a"})
    party.all_pick(way)
    assert quests_done(party) == done


@pytest.mark.parametrize(("difs", "done"), [(1, {"page": "Page"}), (500, {})])
def test_a_lore_quest_with_a_check_counts_when_that_is_passed(difs, done):
    check = {"skill": "agility", "difs": difs, "pass": "a", "fail": "a"}
    party = on_a_quest(elite={"check": check})
    while party.state.scene != "a":
        party.time_out()
    assert quests_done(party) == done


def test_the_escape_can_fail():
    party = Party(draft(escape={"a": vote("end"), "end": OUT}))
    while not party.run.outcome:
        party.time_out()
    assert (party.run.outcome.winners, party.state.ending) == ((), "dead")
    assert len(deaths(party)) == 2


def test_one_who_leaves_is_the_next_to_die_and_the_rest_play_on():
    party = Party(draft())
    party.run.concede("Ann")
    party.name("Cy")
    assert deaths(party) == [("Ann", "left")]
    assert set(party.run.prompts) == {"Bo", "Cy"}


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_any_answers_at_all_give_one_death_an_episode(seats):
    rng = Random(seats)
    run = new_match(with_shipped(shipped()), SOLE_SURVIVOR, "d100", seats, rng)
    play_out(run, rng, {"party": random_player})
    assert [grave.episode for grave in run.state.graves][: seats - 1] == run.story.bill[:-1]
    assert run.outcome.reason == "objective"


def test_a_twin_restored_at_every_prompt_plays_the_same():
    rng, library = Random(3), with_shipped(shipped())
    run = new_match(library, SOLE_SURVIVOR, "d100", 3, rng)
    while not run.outcome:
        saved = msgspec.msgpack.decode(msgspec.msgpack.encode(run.save()))
        twin = Run(run.setup, library, Dice(evolve(run.dice.state)), saved)
        run.take_events()
        assert twin.prompts == run.prompts
        player = next(iter(run.prompts))
        answer = run.suggest(player, rng)
        run.answer(player, answer)
        twin.answer(player, answer)
        assert twin.take_events() == run.take_events()
        assert twin.view(player) == run.view(player)


def test_a_stand_in_leaves_votes_to_whoever_is_there():
    for seed in range(8):
        party = Party(draft(FORK), seed=seed)
        party.run.away = {"Bo", "Cy"}
        party.pick("Ann", "left")
        for player in "Bo", "Cy":
            party.run.answer(player, party.run.suggest(player, Random(seed)))
        assert party.state.scene == "left"
        for player in "Bo", "Cy":
            assert party.run.suggest(player, Random(seed)).key == "abstain"


@pytest.mark.parametrize("bots", ["", "Bo Cy"])
def test_a_ghost_decides_when_no_living_person_is_there(bots):
    for seed in range(8):
        party = Party(draft(second=FORK), bots, seed)
        party.name("Ann")
        party.draft()
        party.run.away = {"Bo", "Cy"} - set(bots.split())
        party.pick("Ann", "left")
        for player in "Bo", "Cy":
            party.run.answer(player, party.run.suggest(player, Random(seed)))
        assert (party.state.scene, party.state.actor in party.state.living) == ("left", True)


def test_a_persons_ghost_outvotes_the_ghosts_of_bots():
    for seed in range(8):
        party = Party(draft(), "Bo Cy", seed)
        party.state.dead.extend(["Ann", "Bo", "Cy"])
        party.state.answers = {"Ann": Answer("left"), "Bo": Answer("right"), "Cy": Answer("right")}
        assert Vote(party.run.story).ghosts_count({"left": "Left", "right": "Right"}) == "left"


def test_names_are_filled_in_titles():
    party = Party(draft({"end": {"title": "{actor} goes first", **BALLOT}}))
    title = f"{party.state.actor} goes first"
    assert [event["title"] for event in party.events_of("scene")] == [title]
    assert "{actor}" not in str(party.run.view(SPECTATOR))


def test_a_loop_with_no_prompt_ends_although_it_turns_the_clock_back():
    loop = {"do": {"doom": -1}, "go": [{"go": "end", "when": "living > 5"}, {"go": "a"}]}
    party = Party(draft({"a": loop, "end": BALLOT}))
    assert len(party.state.dead) == 1
    assert len(party.events_of("scene")) == MAX_RETURNS


def test_a_retry_that_turns_the_clock_back_ends_too():
    retry = {"skill": "agility", "difs": 500, "who": "actor", "pass": "end", "fail": "a"}
    party = Party(draft({"a": {"do": {"doom": -1}, "check": retry}, "end": BALLOT}))
    for _ in range(MAX_RETURNS):
        party.time_out()
    assert len(party.state.dead) == 1


def test_the_default_doom_clock_punishes_stalling_and_not_exploring():
    cars = [f"car{number}" for number in range(20)]
    party = Party(draft({"hall": vote(*cars[:5], "far"), "far": vote(cars[5])} | train(cars)))
    for label in (*(step for car in cars[:5] for step in (car, "hall")), "far", *cars[5:]):
        party.all_pick(label)
    assert (party.state.scene, party.state.dead) == ("car19", [])

    party = Party(draft({"hall": vote("car0", "end"), "car0": vote("hall"), "end": BALLOT}))
    for _ in range(20):
        if not party.state.dead:
            party.all_pick(party.labels("Ann")[0])
    assert len(party.state.dead) == 1


def train(cars):
    sidings = {car: vote("hall") for car in cars[:5]}
    return sidings | {car: vote(after) for car, after in pairwise(cars[5:])} | {cars[-1]: BALLOT}


def test_a_healing_item_is_offered_to_the_wounded_and_is_used_up():
    scenes = {
        "start": {"do": {"give": "salve"}, **vote("end", "other")},
        "end": BALLOT,
        "other": BALLOT,
    }
    party = Party(draft(scenes, unlocks=unlocks(salve={"kind": "item", "heals": 5})))
    holder = next(player for player, held in party.state.holdings.items() if held)
    assert "Use up Salve" not in party.labels(holder)
    party.set_life(**{holder: 3})
    party.run._settle()
    party.pick(holder, "Use up Salve")
    assert party.run.story.combat.life(holder) == 8
    assert (party.state.holdings[holder], len(party.events_of("used"))) == ([], 1)
