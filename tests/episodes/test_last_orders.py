"""The second season is sound, is a full one, and does not play the same twice."""

from itertools import islice

import pytest

from support.battles import shipped
from trialmaster.episodes import outline
from trialmaster.episodes.checking import check
from trialmaster.episodes.shipped import SEASONS
from trialmaster.episodes.survey import Survey
from trialmaster.modes.sole_survivor.wording import Wording


@pytest.fixture(scope="module")
def report():
    return check(SEASONS / "last-orders")


def test_it_is_proved_and_its_own_tests_pass(report):
    assert (report.problems, report.notes) == ([], [])
    assert report.proofs == dict.fromkeys(range(3, 7), "proved")
    assert list(report.tests.values()) == [True] * 6


def test_it_has_eight_thousand_words(report):
    season = report.sound()
    scenes = {id(scene): scene for *_, scene in outline.scenes(season)}.values()
    passages = [*outline.framing(season), *(each for s in scenes for each in outline.prose(s))]
    assert sum(any(map(str.isalpha, word)) for _, p in passages for word in p.text.split()) >= 8000


def test_bots_come_to_most_of_it_and_no_text_is_left_unfilled(report, monkeypatch):
    texts, build = [], Wording.__init__

    def noted(self, *parts):
        build(self, *parts)
        texts.append(self.text)

    monkeypatch.setattr(Wording, "__init__", noted)
    monkeypatch.setattr("trialmaster.episodes.survey.SAMPLES", 1)
    *_, counts = islice(Survey(shipped()).runs(report.sound()), 80)
    assert [text for text in texts if set(text) & set("{|}")] == []
    scenes = [f"scene {path[1]}.{path[3]}" for path, *_ in outline.scenes(report.sound())]
    assert sum(scene in counts for scene in scenes) > 0.85 * len(scenes)
    assert sum(mark.startswith("ending ") for mark in counts) >= 4
