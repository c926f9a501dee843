import json
import subprocess
import sys
from pathlib import Path

from faults.planted_bugs import BUGS


def simulate(*arguments):
    """In a process of its own, since it replaces that process's randomness and logging."""
    line = [sys.executable, "-m", "faults.simulation", *arguments]
    done = subprocess.run(line, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.stdout, done.stderr
    return [json.loads(each) for each in done.stdout.splitlines()], done.stderr


def test_nothing_is_lost_in_seeded_faults_and_a_seed_replays_exactly():
    (_, second), breaches = simulate("--crashes", "20", "--runs", "2")
    assert breaches == ""
    assert second["checked"].keys() >= {"arena", "encounter", "gauntlet", "sole-survivor"}
    assert all(second["checked"].values())
    assert simulate("--crashes", "20", "--seed", "2")[0] == [second]


def test_the_model_catches_each_planted_bug():
    runs, _ = simulate("--crashes", "10", "--bug", *BUGS)
    assert [run["bug"] for run in runs if BUGS[run["bug"]].rule in run["broken"]] == list(BUGS)
