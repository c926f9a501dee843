"""A season's fights have the objectives, allies and doors of any encounter."""

from support.seasons import BALLOT, PIT, Party, checked, draft

FIGHT = {"fight": {"encounter": "boar", "won": "won", "lost": "lost"}}
AFTER = {"won": {"text": "Won.", **BALLOT}, "lost": {"text": "Lost.", **BALLOT}}
POST = {"kind": "cur", "idle": True}


def season(scene=FIGHT, after=AFTER, **encounter):
    encounters = {"boar": {"map": "pit", "monsters": [POST], "rounds": 2, **encounter}}
    return draft({"start": scene, **after}, maps=PIT["maps"], encounters=encounters)


def wait_out_the_fight(party):
    while party.state.stage == "fight":
        party.time_out()


def test_a_fight_is_won_by_its_objective_and_a_body_does_not_block_it():
    party = Party(season(objective={"reach": "d2"}))
    combat = party.run.story.combat
    assert party.run.view("Ann")["objective"]["tasks"][0]["text"].startswith("Get one of you")
    combat.rules.set_health(combat.fight.enemies()[0], 0)
    party.time_out()
    party.pick(next(iter(party.run.prompts)), "Dash", "d2")
    assert (party.state.scene, party.events_of("fight_ended")[0]["won"]) == ("won", True)


def test_a_failed_objective_goes_to_lost_and_kills_nobody():
    party = Party(season(objective={"reach": "d4"}))
    wait_out_the_fight(party)
    assert (party.state.scene, party.state.graves) == ("lost", [])


def test_with_no_lost_doom_takes_one():
    scene = {"fight": {"encounter": "boar", "won": "won"}}
    party = Party(season(scene, {"won": AFTER["won"]}, objective={"reach": "d4"}))
    wait_out_the_fight(party)
    assert [grave.by for grave in party.state.graves] == ["doom"]


def test_an_ally_who_falls_is_no_death_of_the_episode():
    allies = [{"kind": "carter", "id": "ward", "idle": True}]
    party = Party(season(allies=allies, objective={"protect": "ward"}))
    combat = party.run.story.combat
    combat.rules.set_health(combat.monsters.called("ward")[0], -50)
    party.time_out()
    assert (party.state.scene, party.state.graves) == ("lost", [])
    assert len(party.run.view("Ann")["fighters"]) == 3


def test_check_follows_lost_and_reads_the_objective():
    assert checked(season(objective={"reach": "d4"})).problems == []
    (problem,) = checked(season(objective={"reach": "h9"})).problems
    assert problem.code == "bad-map"
    misspelt = {"fight": {**FIGHT["fight"], "lost": "lots"}}
    assert "Did you mean `lost`?" in str(checked(season(misspelt)).problems)


def test_an_encounter_that_no_scene_uses_needs_no_starts():
    maps = {"bare": {"name": "Bare", "terrain": "..\n.."}}
    files = draft(maps=maps, encounters={"later": {"map": "bare", "monsters": ["cur"]}})
    assert checked(files).problems == []
