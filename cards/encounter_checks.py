"""Whether an encounter names only what exists, and can be won."""

from collections.abc import Collection, Iterator, Mapping

from trialmaster.cards.book import Book
from trialmaster.cards.encounters import ALL, Encounter, Lesson, Placement, placement_of
from trialmaster.cards.maps import Map, Place
from trialmaster.cards.problems import Flaw, KeyPath, nearest, unknown
from trialmaster.cards.reader import listed, numbered

_STARTS = "Give the map `starts: {party: [a1, …], monsters: [h8, …]}`, in that order."


def rulesets_of(encounter: Encounter, books: Mapping[str, Book]) -> list[str]:
    """Those that have all of its monsters."""
    if isinstance(encounter, Lesson):
        return [encounter.ruleset]
    return [name for name, book in books.items() if encounter.kinds <= book.monsters.keys()]


def house_encounter_flaws(
    encounter: Encounter, maps: Mapping[str, Map], books: Mapping[str, Book]
) -> Iterator[Flaw]:
    """For one that belongs to no season, and so to no one ruleset."""
    if isinstance(encounter, Lesson):
        if encounter.ruleset not in books:
            yield unknown(("ruleset",), "ruleset", encounter.ruleset, books)
            return
        books = {encounter.ruleset: books[encounter.ruleset]}
        if encounter.card not in (cards := books[encounter.ruleset].cards):
            yield unknown(("card",), "Card", encounter.card, cards)
    kinds = {kind for book in books.values() for kind in book.monsters}
    yield from encounter_flaws(encounter, maps, kinds)
    if encounter.kinds <= kinds and not rulesets_of(encounter, books):
        message = "No one ruleset has all of these monsters."
        yield Flaw(("monsters",), "bad-value", message, "Take them all from one ruleset.")


def encounter_flaws(
    encounter: Encounter, maps: Mapping[str, Map], kinds: Collection[str]
) -> Iterator[Flaw]:
    for path, entry in encounter.placements():
        if (kind := placement_of(entry).kind) not in kinds:
            yield unknown(path if kind is entry else (*path, "kind"), "monster", kind, kinds)
    yield from _objective_flaws(encounter)
    if isinstance(encounter.map, str) and encounter.map not in maps:
        yield unknown(("map",), "map", encounter.map, maps)
        return
    drawn = encounter.map_in(maps)
    if broken := [flaw.under("map") for flaw in drawn.flaws()]:
        yield from broken if drawn is encounter.map else ()  # A shared map reports its own.
    elif not next(iter(drawn.starts.values()), ()):
        yield Flaw(("map",), "bad-map", "The party has nowhere to start.", _STARTS)
    else:
        yield from _Layout(encounter, drawn).flaws()


def _objective_flaws(encounter: Encounter) -> Iterator[Flaw]:
    objective, everybody = encounter.objective, list(encounter.placements())
    monsters = {placement_of(e).id or "" for path, e in everybody if path[-2] != "allies"} - {""}
    allies = {placement_of(e).id or "" for path, e in everybody if path[-2] == "allies"} - {""}
    groups = encounter, *encounter.reinforcements
    always = {p.id for group in groups for p in (*group.monsters_for(1), *group.allies_for(1))}
    for part, what, ids in (
        ("defeat", "monster", {*monsters, ALL}),
        ("protect", "ally", allies),
        ("escort", "ally", allies),
    ):
        for path, key in numbered(getattr(objective, part), "objective", part):
            if key not in ids:
                fix = nearest(key, ids - {ALL}) or f"Write one as `{{kind: …, id: {key}}}`."
                yield Flaw(path, "unknown-name", f"No {what} has the `id` `{key}`.", fix)
            elif key != ALL and part != "protect" and key not in always:
                message = (
                    f"`{key}` does not come against a party of one, but the objective needs it."
                )
                yield Flaw(
                    path, "bad-value", message, "Take away its `party`, and do not make it `extra`."
                )
    for path, entry in everybody:
        placed, foes = placement_of(entry), monsters if path[-2] == "allies" else allies
        if placed.prey and placed.prey not in foes:
            yield unknown((*path, "prey"), "enemy with the `id`", placed.prey, foes)
        if (
            placed.id
            and placed.id == objective.escort
            and (placed.idle or placed.waits or placed.hidden)
        ):
            message = "One who is escorted must be free to walk: not idle, waiting or hidden."
            yield Flaw(path, "bad-value", message)
    if bool(objective.escort) != bool(objective.to):
        message = "`escort` and `to` go together."
        yield Flaw(("objective",), "missing-key", message, "Write `{escort: ID, to: PLACE}`.")
    if objective.everyone and not objective.reach:
        yield Flaw(("objective", "everyone"), "misplaced", "`everyone` belongs with `reach`.")
    if objective.hold and objective.rounds > encounter.last_round:
        message = f"The fight ends after round {encounter.last_round}, too soon to hold it so long."
        yield Flaw(("objective", "rounds"), "bad-value", message, "Raise the encounter's `rounds`.")
    if objective.reach and (objective.survive or 0) >= encounter.rounds:
        message = "The fight ends as soon as it is survived, with no round left to reach the place."
        yield Flaw(
            ("objective", "survive"), "bad-value", message, "Raise the encounter's `rounds`."
        )
    sure = encounter, *(wave for wave in encounter.reinforcements if not (wave.every or wave.after))
    if ALL in objective.defeats and not any(group.monsters_for(1) for group in sure):
        message = "There is no monster to defeat that is sure to come."
        yield Flaw(("monsters",), "missing-key", message, "Add one, or set another objective.")
    for index, late in enumerate(encounter.reinforcements):
        if late.round > encounter.last_round:
            message = f"The fight ends after round {encounter.last_round}, before these come."
            fix = "Raise the encounter's `rounds`."
            yield Flaw(("reinforcements", index, "round"), "bad-value", message, fix)


class _Layout:
    """Checks what an encounter puts on its map."""

    def __init__(self, encounter: Encounter, drawn: Map) -> None:
        self.encounter, self.map = encounter, drawn
        self.starts = list(drawn.starts.values())
        self.walkable, self.reachable = drawn.walkable, drawn.reachable(self.starts[0][0])
        self.doors = {square for door in drawn.doors.values() for square in listed(door.at)}

    def flaws(self) -> Iterator[Flaw]:
        encounter, objective = self.encounter, self.encounter.objective
        for path, entry in encounter.placements():
            yield from self.placement(path, placement_of(entry))
        for part in ("reach", "hold", "to"):
            yield from self.place(getattr(objective, part), "objective", part, needed=True)
        yield from self.place(encounter.fail.reach, "fail", "reach")
        for index, step in enumerate(encounter.steps if isinstance(encounter, Lesson) else ()):
            yield from self.place(step.reach, "steps", index, "reach", needed=True)
        levers = [*numbered(objective.work, "objective", "work")]
        for index, late in enumerate(encounter.reinforcements):
            levers += numbered(late.after, "reinforcements", index, "after")
        for path, key in levers:
            if key not in self.map.levers:
                yield unknown(path, "lever", key, self.map.levers)
            elif self.map.levers[key].at not in self.reachable:
                yield self.cut_off(path, self.map.levers[key].at)

    def placement(self, path: KeyPath, placed: Placement) -> Iterator[Flaw]:
        objective, ally = self.encounter.objective, path[-2] == "allies"
        needed = placed.id in (*objective.defeats, objective.escort or "")
        needed |= ALL in objective.defeats and not ally
        yield from self.place(placed.at, *path, "at", needed=needed)
        yield from self.place(placed.goal, *path, "goal")
        for square in self.doors.intersection(self.map.squares(placed.at)):
            yield Flaw((*path, "at"), "bad-map", f"Nobody can start in the door at {square}.")
        if not (placed.at or ally or any(self.starts[1:2])):
            message = f"`{placed.kind}` has nowhere to start."
            yield Flaw(path, "bad-map", message, f"{_STARTS} Or give it an `at`.")

    def place(self, place: Place | None, *path: str | int, needed: bool = False) -> Iterator[Flaw]:
        for at, name in numbered(place, *path):
            squares = self.map.squares(name)
            if not squares or not self.walkable.issuperset(squares):
                message = f"`{name}` is a wall, or is not a square or a place of this map."
                yield Flaw(at, "bad-map", message, nearest(name, self.map.places))
            elif needed and not self.reachable.issuperset(squares):
                yield self.cut_off(at, name)

    def cut_off(self, path: KeyPath, name: str) -> Flaw:
        fix = "Walls shut it off, or a door whose lever is on the far side."
        return Flaw(path, "bad-map", f"The party cannot get to {name}.", fix)
