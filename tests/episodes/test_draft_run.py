"""The studio's run: what it replays after a save, and what the author can force."""

import pytest

from support.battles import shipped
from support.seasons import BALLOT, PIT, checked, draft, unlocks, vote
from trialmaster.episodes.checking import check, check_files
from trialmaster.episodes.draft_run import DraftRun
from trialmaster.episodes.shipped import SEASONS
from trialmaster.episodes.steps import Playthrough, Step
from trialmaster.modes.match import Answer, IllegalOption
from trialmaster.server.studio.views import as_test, run_view


def tale(*ways, difs=1, **first):
    scenes = {
        "a": {**first, **vote(*ways)},
        "b": {"check": {"skill": "wit", "difs": difs, "pass": "c", "fail": "end"}},
        "c": {"fight": {"encounter": "boar", "won": "d", "lost": "d", "deadly": False}},
        "d": {"do": {"give": "rope"}, **vote("end")},
        "end": BALLOT,
    }
    return draft(scenes, unlocks=unlocks(rope={"kind": "item", "heals": 1}), **PIT)


def season_of(files):
    return check_files(files, shipped(), prove=False).sound()


def pick(run, label, target=None):
    option = run.stepper.option_for(run.eyes, label)
    run.change(lambda: run.answer(Answer(option.key, target)))


@pytest.fixture
def run():
    """Past a vote, a check and a fight."""
    run = DraftRun(season_of(tale("end", "b")), shipped())
    pick(run, "Odile"), pick(run, "b"), pick(run, "Send", "p2")
    run.change(run.let_them_answer)
    assert run.stepper.place == "first.d"
    return run


@pytest.mark.parametrize(
    "saved",
    [
        tale("b", "end"),
        tale("end", {"say": "Reworded", "go": "b"}),
        tale("end", "b", difs=100),
        tale("end", "b", each=[{"say": "New"}], hazards=[{"say": "Rain"}]),
    ],
    ids=["moved", "reworded", "harder", "added"],
)
def test_a_save_comes_back_to_the_same_place(run, saved):
    lives = [run.stepper.story.life(player) for player in run.stepper.state.living]
    run.use(season_of(saved))
    assert (run.stepper.place, run.unplayed) == ("first.d", [])
    assert [run.stepper.story.life(player) for player in run.stepper.state.living] == lives


def test_a_choice_that_is_gone_stops_the_replay_until_it_is_back(run):
    run.use(season_of(tale({"go": "b", "when": "living = 1"}, "end")))
    assert (run.stepper.place, bool(run.unplayed)) == ("first.a", True)
    run.use(season_of(tale("end", "b")))
    assert run.stepper.place == "first.d"


def test_stepping_back_undoes_each_thing_that_the_author_did(run):
    run.change(lambda: run.restart(Playthrough(party=3, start="last.end")))
    with pytest.raises(IllegalOption, match="no scene"):
        run.change(lambda: run.restart(Playthrough(party=3, start="first.gone")))
    places = []
    while run.earlier:
        run.back()
        places.append(run.stepper.place)
    assert places == ["first.d", "first.c", "first.b", "first.a", "first"]


def test_a_run_is_kept_as_a_test_that_passes(run):
    pick(run, "end")
    run.change(lambda: run.take(Step(dies=3)))
    report = checked(tale("end", "b") | {"tests.yaml": as_test(run).encode()})
    assert report.tests == {"my-test": True}, report.problems


@pytest.mark.parametrize("name", ["pass-one", "last-orders"])
def test_every_shipped_scene_can_be_jumped_to_and_played_on(name):
    season = check(SEASONS / name, prove=False).sound()
    run = DraftRun(season, shipped())
    run.helped = False
    for key, episode in season.episodes.items():
        for scene in episode.scenes:
            header = Playthrough(party=season.party.most, start=f"{key}.{scene}")
            run.change(lambda header=header: run.restart(header))
            assert f"{key}.{scene}" in run_view(run, "1")["visited"]
            if run.stepper.state.stage != "fight":
                run.change(run.let_them_answer)
