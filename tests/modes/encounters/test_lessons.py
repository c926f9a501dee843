"""Each lesson is done by following its steps, and by nothing less."""

from random import Random

import pytest

from support.battles import shipped
from trialmaster.modes.match import Answer
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, play_out, simulate

LESSONS = shipped().house.lessons


def begin(lesson):
    match = new_match(shipped(), MODES["lesson"], "d100", 1, Random(1), {"lesson": lesson})
    match.answer("b1", Answer(LESSONS[lesson].card))
    return match


@pytest.mark.parametrize("lesson", LESSONS)
def test_following_the_steps_wins_it_soon(lesson):
    played = list(simulate(shipped(), MODES["lesson"], "d100", 1, 21, 1, {"lesson": lesson}))
    assert {match.outcome.side for match in played} == {"party"}
    assert {match.state.begun for match in played} == {len(LESSONS[lesson].steps)}
    assert sorted(match.outcome.rounds for match in played)[10] <= 5


@pytest.mark.parametrize("lesson", LESSONS)
def test_only_ending_turns_does_not(lesson):
    idle = {"party": lambda *_: Answer("end_turn")}
    assert play_out(begin(lesson), Random(1), idle).outcome.side == "monsters"


def test_a_combo_that_is_let_slip_goes_back_a_step():
    match = begin("combo")
    match.dice._draw = lambda sides: sides
    match.answer("b1", Answer("called:leg", "f2"))
    assert match.view("everyone")["lesson"]["option"] == "combo"
    match.answer("b1", Answer("end_turn"))
    assert match.view("everyone")["lesson"]["number"] == 1


def test_the_learner_really_panics():
    match = begin("panic")
    match.answer("b1", Answer("walk", "c2"))
    assert match.learner.amount_of("panic") >= 1
