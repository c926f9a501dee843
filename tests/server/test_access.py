"""Every type of request, under every role, from one who has no part in the room or the event."""

from support.accounts import account
from support.sample_world import RULINGS, furnished
from trialmaster.server.api.routes import ROUTES


def table(text):
    return {name: line.split()[0] for line in text.split(";") for name in line.split()[1:]}


# Written out, and not read from the routes, so that a change of either has to be made twice.
NEEDS = table("""
    anyone hello ping world account.sign_in event.list event.get event.export event.claim
        invitation.get event.read_claim event.standing league.list league.get;
    can_play room.create room.join room.start room.kick room.rematch room.pause room.resume
        act queue.join queue.leave party.create party.join party.leave party.kick room.team
        room.bots;
    author season.add_picture season.mine season.stats season.publish season.withdraw;
    organizer event.create event.budget event.copy league.create league.update;
    admin admin.kick admin.ban admin.silence admin.pardon admin.sanctions admin.role
        ledger.grant ledger.reverse event.grant admin.reports admin.close_report admin.players
        admin.seasons
""")
RUNNING_AN_EVENT = """event.check_in event.withdraw event.substitute event.update event.import
    event.claims event.log event.seed event.add_bots event.advance event.pause event.resume
    event.add_time event.announce event.disqualify event.correct event.replay event.start
    event.cancel event.controls event.read_roster event.approve event.copy"""
RULING = " ".join(f"gm.{name}" for name in RULINGS)
STRANGER_GETS = table(f"""
    forbidden room.join room.watch room.start room.kick room.rematch room.pause room.resume act
        preview replay.share chat.send season.publish season.withdraw season.stats statement
        party.kick room.team room.bots chat.history event.renew_claim {RUNNING_AN_EVENT}
        {RULING} profile.title;
    not_found character.get character.roll character.level character.equip character.bond
        boneyard.recover vendor.buy party.join event.claim invitation.get character.rename
        character.retire vendor.return event.read_claim league.get league.update
        encounter.get encounter.save;
    bad_request hello account.register account.password account.sign_out event.standing
        event.apply encounter.measure season.add_picture;
    unauthenticated account.sign_in;
    ok ping world catalog wallet room.list room.create room.leave season.discoveries
        queue.join queue.get queue.leave party.create party.get party.leave
        leaderboard.list leaderboard.get profile.get history.list chat.mute chat.muted chat.unmute
        character.list character.adopt character.build inventory master.list vendor.list
        boneyard.list event.list event.get event.export event.status event.register event.create
        event.budget event.actions admin.kick admin.ban admin.silence admin.pardon admin.sanctions
        admin.role ledger.grant ledger.reverse event.grant room.mine league.list league.create
        player.report admin.reports admin.close_report admin.players admin.seasons
        encounter.list encounter.delete encounter.check encounter.parts progress.get
        progress.save_for season.mine profile.pronouns
""")
ADMIN_MAY = {
    "event.renew_claim",
    "season.publish",
    "season.withdraw",
    "season.stats",
    "statement",
    *RUNNING_AN_EVENT.split(),
}


def in_order(role):
    """An event that starts goes on changing by itself, and `hello` makes somebody of nobody."""
    last = ["event.start", "event.cancel", *(["hello"] if role == "nobody" else [])]
    return [name for name in STRANGER_GETS if name not in last] + last


def expected(name, role):
    need = NEEDS.get(name, "after_hello")
    if role == "nobody" and need != "anyone":
        return "unauthenticated"
    if need in ("author", "organizer", "admin") and role not in (need, "admin"):
        return "forbidden"
    if (need, role) == ("can_play", "control"):
        return "forbidden"
    return "ok" if (name, role) == ("hello", "nobody") else STRANGER_GETS[name]


async def stranger(server, role):
    if role == "nobody":
        return await server.dial()
    if role in ("guest", "control"):
        return await server.guest(control=role == "control")
    return await account(server, f"Strange {role}", role)


async def test_every_request_under_every_role(tmp_path):
    async with furnished(tmp_path) as scene:
        requests, wrong = scene.requests(), []
        assert set(requests) == set(STRANGER_GETS) == set(ROUTES), "Cover the new request here."
        rooms = [scene.server.app.manager.rooms[room] for room in (scene.playing, scene.waiting)]
        numbers = [room.engine.state.number for room in rooms]
        for role in ("nobody", "guest", "control", "player", "author", "organizer", "admin"):
            peer = await stranger(scene.server, role)
            requests["account.sign_in"]["name"] = f"Strange {role}"  # Guesses at a name run out.
            for name in in_order(role):
                before, reply = scene.stored(), await peer.ask(name, **requests[name])
                code = reply["code"] if reply["type"] == "error" else "ok"
                if role == "admin" and name in ADMIN_MAY:
                    right = code not in ("forbidden", "unauthenticated", "internal")
                else:
                    right = code == expected(name, role)
                if not right or (code != "ok" and scene.stored() != before):
                    wrong.append((role, name, code, reply.get("message")))
            assert not {push.get("room") for push in peer.pushes} & {room.id for room in rooms}
        assert not wrong, "\n".join(map(str, wrong))
        assert [room.engine.state.number for room in rooms] == numbers
        assert not [push for push in scene.rival.pushes if push["type"] == "chat"]
