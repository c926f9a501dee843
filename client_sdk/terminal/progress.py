"""The terminal's next steps: the ladders, today's Trial, and what one is saving for."""

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.room import Room
from trialmaster.client_sdk.terminal.menus import pick
from trialmaster.client_sdk.terminal.screen import Screen


async def choose_step(screen: Screen, client: Client) -> Room | None:
    progress, own = await client.request("progress.get"), await client.career.characters()
    if goal := progress.get("goal"):
        rank = f", and the Rank {goal['needs_rank']}" if "needs_rank" in goal else ""
        screen.say(f"To {goal['name']}: {goal['missing']} more {goal['currency'].title()}{rank}.")
    rules = {"ruleset": own[-1].ruleset} if own else {}
    steps: list[tuple[str, Json]] = [
        (
            f"Fight {each['name']}, level {each['level']}, for {each['prize']}"
            f" {each['currency'].title()}. {each['says']}",
            {"mode": each["mode"], "opponent": each["id"], **rules},
        )
        for each in progress["opponents"]
        if each["state"] == "open"
    ]
    daily, gauntlet = progress["daily"], progress["gauntlet"]
    state = f"You scored {daily['score']}. Practise" if "score" in daily else "Play"
    streak = f" Your streak is {daily['streak']}." if daily["streak"] else ""
    today = f"{daily['title']}, as {daily['card']}. {daily['twist_text']}{streak}"
    steps.append((f"{state} today's Trial: {today}", {"mode": "daily"}))
    tier = str(min(gauntlet["won"] + 1, gauntlet["tiers"]))
    run = {"mode": "gauntlet", "choices": {"tier": tier}, **rules}
    steps.append((f"Run the Gauntlet alone, at tier {tier}", run))
    if (terms := await pick(screen, "Which", steps)) is None:
        return None
    if terms["mode"] == "daily" and "room" in daily and "score" not in daily:
        return await client.join(daily["room"])
    return await client.create_room(**terms)
