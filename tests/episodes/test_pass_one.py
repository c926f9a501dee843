"""The shipped season is sound, and shows off the format."""

from importlib.resources import files
from typing import get_args, get_type_hints

import pytest

from trialmaster.episodes.checking import check
from trialmaster.modes.sole_survivor.script import Death, Unlock


@pytest.fixture(scope="module")
def report():
    return check(str(files("trialmaster.episodes") / "seasons" / "pass-one"))


def kinds(shape, field):
    return set(get_args(get_type_hints(shape)[field]))


def test_it_is_proved_for_every_party_with_no_warning(report):
    assert report.problems == []
    assert report.proofs == dict.fromkeys(range(2, 9), "proved")


def test_it_is_a_full_season(report):
    season = report.sound()
    episodes = season.episodes.values()
    scenes = [scene for episode in episodes for scene in episode.scenes.values()]
    cards = season.book["cards"].values()

    assert len(season.order) == 7
    assert min(len(episode.scenes) for episode in episodes) >= 8
    assert len(cards) >= 12
    assert {card["level"] for card in cards} == {episode.rating for episode in episodes}
    assert {scene.death.by for scene in scenes if scene.death} == kinds(Death, "by") - {"story"}
    assert {unlock.kind for unlock in season.unlocks.values()} == kinds(Unlock, "kind") - {"role"}
    assert any(choice.quest for scene in scenes for choice in scene.vote)
    assert sorted(ending.escaped for ending in season.endings.values()) == [False, True, True]
    assert sum(bool(scene.hazards) for scene in scenes) > len(scenes) / 2
