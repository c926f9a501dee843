import hashlib
import hmac
import re
from collections import Counter
from pathlib import Path

from trialmaster.modes.dice import Dice, DiceState, commitment_of

SEED = bytes(range(32)).hex()


def documented(nonces, number, sides):
    """The algorithm, written again from docs/rules/dice.md."""
    lines = "".join(f"{player}={nonces[player]}\n" for player in sorted(nonces))
    key = hmac.new(bytes.fromhex(SEED), lines.encode(), hashlib.sha256).digest()
    attempt = 0
    while True:
        digest = hmac.new(key, f"{number}:{attempt}".encode(), hashlib.sha256).hexdigest()
        if (drawn := int(digest[:8], 16)) < 2**32 - 2**32 % sides:
            return drawn % sides + 1
        attempt += 1


def test_the_test_vectors_in_the_docs():
    page = (Path(__file__).parents[2] / "docs/rules/dice.md").read_text()
    assert commitment_of(SEED) in page
    rows = re.findall(r"^\| (none|`.*`) \| (\d+) \| ([\d, ]+) \|$", page, re.MULTILINE)
    assert len(rows) >= 3
    for named, sides, faces in rows:
        nonces = dict(re.findall(r"`(\w+)=(\w+)`", named))
        dice, expected = Dice(DiceState(SEED, nonces)), [int(face) for face in faces.split(",")]
        assert [dice.roll(int(sides)) for _ in expected] == expected
        assert [documented(nonces, n, int(sides)) for n in range(len(expected))] == expected


def test_a_nonce_counts_once_and_only_before_the_first_roll():
    dice = Dice(DiceState(SEED))
    dice.mix("a", "first")
    dice.mix("a", "second")
    dice.roll(6)
    dice.mix("b", "late")
    assert dice.state.nonces == {"a": "first"}


def test_every_face_comes_up_about_as_often():
    dice = Dice(DiceState(SEED))
    faces = Counter(dice.roll(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())
