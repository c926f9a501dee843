import pytest

from support.battles import card, of_type, shipped
from support.trials import Stage
from trialmaster.cards.d100.sheets import D100Monster
from trialmaster.cards.library import check_library
from trialmaster.cards.monsters import Area, Phase
from trialmaster.modes.combat.fighter import Status, Turn
from trialmaster.modes.registry import house_flaws

SHEET = card("robe", "dagger")
BURST = Area(name="Burst", shape="burst", range=26, harm=50)


class Pit(Stage):
    """A Riot's gladiators and one monster, whose hooks the test calls without letting it act."""

    def __init__(self, **behaviour):
        super().__init__("riot", 3)
        self.monsters = self.match.monsters
        for monster in self.match.team("monsters"):
            self.battle.withdraw(monster)
        self.monsters.kinds = {
            "beast": D100Monster(sheet=SHEET, health=100, **behaviour),
            "cub": D100Monster(sheet=SHEET, health=5),
        }
        self.beast = self.monsters.enlist("beast", "monsters", self.match.grid.square["j5"])
        self.gladiators = self.fighters[:3]
        for gladiator, square in zip(self.gladiators, ("h5", "e5", "a1"), strict=True):
            self.put(gladiator, square)
            self.rules.set_full_health(gladiator, 100)
            gladiator.statuses.clear()
        self.events()

    def begin(self, lost=False):
        self.state.battle.turn = Turn(self.beast.id, over=lost)
        self.monsters.turn_begins(self.beast)

    def announce(self):
        self.monsters.turn_ends(self.beast)
        for gladiator in self.gladiators:
            self.monsters.turn_ends(gladiator)

    def marked(self):
        return {each["kind"]: each["squares"] for each in self.monsters.markers().values()}

    def lives(self):
        return [gladiator.pools["life"] for gladiator in self.gladiators]


@pytest.mark.parametrize(
    ("hunts", "prey"),
    [("nearest", 0), ("furthest", 2), ("weakest", 1), ("strongest", 2), ("last-attacker", 1)],
)
def test_a_monster_picks_its_prey_by_its_nature(hunts, prey):
    pit = Pit(hunts=hunts)
    pit.gladiators[1].pools["life"] = 9
    pit.gladiators[2].count("damage", 500)
    pit.monsters.wounded(pit.beast, pit.gladiators[1])
    assert pit.monsters.advise(pit.beast).prefer == (pit.gladiators[prey].id,)


def test_an_area_is_marked_a_turn_ahead_and_harms_only_those_who_stay():
    pit = Pit(areas=(BURST,))
    first, second, _ = pit.gladiators
    pit.put(second, "g4")
    pit.announce()
    assert pit.marked() == {"warning": ["g4", "h4", "i4", "g5", "h5", "i5", "g6", "h6", "i6"]}
    assert pit.monsters.advise(first).shun == pit.match.grid.squares(pit.marked()["warning"])
    assert pit.lives() == [100, 100, 100]
    pit.put(first, "f5")
    pit.begin()
    assert (pit.lives(), pit.marked()) == ([100, 50, 100], {})
    pit.announce()
    assert not pit.marked()


def test_an_area_waits_until_those_in_it_have_had_a_turn():
    pit = Pit(areas=(BURST,))
    pit.monsters.turn_ends(pit.beast)
    pit.begin()
    assert (pit.lives()[0], list(pit.marked())) == (100, ["warning"])


def test_a_monster_that_loses_its_turn_or_falls_loses_its_area():
    for stop in (lambda pit: pit.begin(lost=True), lambda pit: pit.fell(pit.beast)):
        pit = Pit(areas=(BURST,))
        pit.announce()
        stop(pit)
        assert (pit.lives()[0], pit.marked()) == (100, {})


def test_a_line_runs_through_the_prey_pushes_and_lingers():
    pit = Pit(areas=(Area(name="Fire", shape="line", size=5, harm=20, push=1, lingers=1),))
    pit.announce()
    pit.begin()
    assert pit.marked() == {"hazard": ["e5", "f5", "g5", "h5", "i5"]}
    assert [pit.where(each) for each in pit.gladiators] == ["g5", "d5", "a1"]
    pit.announce()
    assert pit.lives() == [70, 80, 100]
    pit.state.battle.round += 2
    assert not pit.marked()


def test_fear_calls_one_check_from_each_enemy_that_comes_near():
    pit = Pit(fear=200)
    pit.begin()
    pit.begin()
    assert [each["fighter"] for each in of_type(pit.events(), "check")] == ["f1", "f2"]
    assert [each.amount_of("panic") for each in pit.gladiators] == [1, 1, 0]


def test_an_aura_hurts_neighbours_and_regrowth_stops_at_full_health():
    pit = Pit(aura=7, regrows=10)
    pit.put(pit.gladiators[0], "i5")
    pit.beast.pools["life"] = 95
    pit.begin()
    assert (pit.lives(), pit.beast.pools["life"]) == ([93, 100, 100], 100)


def test_phases_begin_once_each_and_replace_the_behaviour():
    phases = (
        Phase(name="Second", below=60, summons=("cub", "cub")),
        Phase(name="Third", below=30, frenzy=True),
    )
    pit = Pit(areas=(BURST,), phases=phases)
    for life, begun in ((61, []), (30, ["Second", "Third"]), (20, [])):
        pit.beast.pools["life"] = life
        pit.begin()
        assert [event["name"] for event in of_type(pit.events(), "phase")] == begun
    assert [f.name for f in pit.battle.standing() if f.card == "cub"] == ["Dummy", "Dummy 2"]
    pit.announce()
    pit.announce()
    assert (pit.marked(), pit.state.battle.waiting.count(pit.beast.id)) == ({}, 1)


def test_poison_from_a_monster_runs_on_after_the_bite():
    adder = shipped().books["d100"].monsters["cistern-adder"]
    (venom,) = shipped().books["d100"].weapons[adder.sheet.main_hand].effects
    pit = Pit()
    pit.gladiators[0].statuses[venom.status] = Status(venom.turns, venom.amount, pit.beast.id)
    pit.rules.begin_turn(pit.gladiators[0])
    assert of_type(pit.events(), "harm")[0]["text"].endswith(
        f"loses {venom.amount} Life to poison."
    )


def test_ten_shipped_monsters_each_behave_in_their_own_way():
    drawn = [each for each in shipped().books["d100"].monsters.values() if each.difficulty]
    ways = {(m.hunts, m.fear, m.areas, m.aura, m.regrows, m.phases) for m in drawn}
    assert len(ways) == len(drawn) >= 10


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("phases: [{name: A, below: 30}, {name: B, below: 50}]", "must begin lower"),
        ("phases: [{name: A, below: 30, summons: [brodling]}]", "no monster `brodling`"),
        ("phases: [{name: A, below: 30, summons: [mine]}]", "cannot be summoned"),
        ("areas: [{name: A, shape: cone, harm: 5}]", "`cone` is not a choice"),
        ("aura: 101", "too high"),
    ],
)
def test_a_faulty_monster_is_refused_with_its_line(tmp_path, lines, message):
    head = "format: 1\nruleset: d100\nmonsters:\n  mine:\n    sheet: {name: Mine, armour: robe}\n"
    (tmp_path / "mine.yaml").write_text(f"{head}    {lines}\n")
    library, (problem,) = check_library(tmp_path, house_flaws)
    assert (library, problem.line) == (None, 6)
    assert message in problem.message
