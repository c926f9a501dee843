import pytest

from faults.fuzzing import TARGETS, attempt


@pytest.mark.parametrize("target", TARGETS)
def test_mutated_input_is_accepted_or_refused_by_name(target):
    tries = 12 if target == "packs" else 60
    assert {attempt(target, 1, number) for number in range(tries)} == {True, False}
