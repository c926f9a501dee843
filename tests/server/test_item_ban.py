"""The Trials allow no items but healing and buffs, whatever content is added."""

import json

import msgspec
import pytest

from support.battles import shipped
from support.careers import draft, endow, open_room
from support.servers import serving
from trialmaster.cards.library import check_library

BOMBS = {
    "d100": """
abilities: {blast: {name: Blast, target: enemy, range: 5, damage: 6d6, tags: [fire]}}
items: {bomb: {name: Bomb, kind: consumable, weight: 1, use: blast}}
""",
    "dice-pool": """
items: {bomb: {name: Bomb, target: enemy, range: 5, damage: 60}}
""",
    "action-points": """
items: {bomb: {name: Bomb, target: enemy, range: 5, task: quick, damage: 6d6}}
""",
}


def test_no_shipped_card_carries_a_banned_item():
    for book in shipped().books.values():
        assert [i for card in book.cards.values() for i in card.pack if book.is_banned(i)] == []


@pytest.mark.parametrize("ruleset", BOMBS)
async def test_a_bomb_is_neither_sold_nor_let_in(tmp_path, ruleset):
    (content := tmp_path / "content").mkdir()
    *_, card = msgspec.to_builtins(shipped().books[ruleset].cards).values()
    given = {key.rstrip("_"): value for key, value in card.items() if value}
    bomber = json.dumps({"bomber": {**given, "pack": ["bomb"]}})
    text = f"format: 1\nruleset: {ruleset}{BOMBS[ruleset]}cards: {bomber}"
    (content / "bomb.yaml").write_text(text)
    offer = f"{{master: arena, ruleset: {ruleset}, gear: [bomb], price: 5}}"
    (content / "offer.yaml").write_text(f"format: 1\noffers: {{bomb: {offer}}}")
    assert [problem.code for problem in check_library(content)[1]] == ["banned-item"]
    async with serving(tmp_path / "data", content=content) as server:
        ash = await server.guest()
        await endow(server, ash, valor=10)
        assert await ash.refusal("vendor.buy", item="bomb") == "forbidden"
        await open_room(ash, ruleset=ruleset)
        await draft(ash, "bomber")
        await ash.until(lambda: ash.prompt)
        assert any("Left at the gate: Bomb." in event["text"] for event in ash.events_of("entered"))
        assert "bomb" not in str(ash.prompt).lower()
