"""What the studio's page shows."""

from collections import Counter

from attrs import asdict, evolve

from trialmaster.cards.encounter_files import as_data
from trialmaster.cards.problems import Problem
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.episodes import outline, yaml_edits
from trialmaster.episodes.checking import Report
from trialmaster.episodes.draft_run import DraftRun
from trialmaster.episodes.stepping import DEADLY_STAGES, number_of
from trialmaster.episodes.steps import Step
from trialmaster.episodes.story_map import kind_of, layout
from trialmaster.modes.sole_survivor.script import Number, Season, Variable, start_of


def problems_view(problems: list[Problem], report: Report | None) -> Json:
    """With no report, the search is still running."""
    playable = report.counterexamples if report else {}
    return {
        "problems": [{**asdict(each), "playable": each in playable} for each in problems],
        "checked": report
        and {"proofs": report.proofs, "notes": report.notes, "tests": report.tests},
    }


def season_view(season: Season) -> Json:
    variables = season.all_variables
    return {
        "id": season.id,
        "title": season.title,
        "version": season.version,
        "ruleset": season.ruleset,
        "sizes": season.sizes,
        "encounters": list(season.encounters),
        "variables": [
            {"name": name, "own": name in season.player_variables, **_bounds(variable)}
            for name, variable in variables.items()
        ],
        "unlocks": [
            {"id": key, "name": u.name, "kind": u.kind} for key, u in season.unlocks.items()
        ],
        "episodes": [_episode(season, key) for key in season.bill(season.party.most)],
    }


def _bounds(variable: Variable) -> Json:
    if isinstance(variable, Number):
        return {"least": variable.least, "most": variable.most}
    return {"values": ("false", "true") if variable == "flag" else variable}


def _episode(season: Season, key: str) -> Json:
    episode = season.episodes[key]
    scenes = {
        name: {"kind": kind_of(scene), "to": list({jump.to: 0 for jump in outline.jumps(scene)})}
        for name, scene in episode.scenes.items()
    }
    least = max(season.party.least, season.order.get(key, 0))
    return {
        "id": key,
        "title": episode.title,
        "least": least,
        "rows": layout(episode),
        "scenes": scenes,
    }


def survey_view(counts: Counter[str], *, done: bool) -> Json:
    kinds = ("run", "episode", "scene", "death")
    return {"done": done, "counts": {m: n for m, n in counts.items() if m.split()[0] in kinds}}


def run_view(draft: DraftRun, prompt_id: str) -> Json:
    stepper, eyes, season = draft.stepper, draft.eyes, draft.season
    run, state, prompt = stepper.run, stepper.state, stepper.run.prompts.get(draft.eyes)
    seats = {
        p: {"name": seat.name, "team": seat.team, "bot": False} for p, seat in run.seats.items()
    }
    room = {"mode": "sole-survivor", "ruleset": season.ruleset, "seats": seats, "terms": {}}
    scene = None if run.outcome or state.stage == "draft" else stepper.story.scene
    check = scene.check if scene and state.stage == "check" else None
    fight = scene.fight if scene and state.stage == "fight" else None
    return {
        "view": {**room, "status": "ended" if run.outcome else "playing", **run.view(eyes)},
        "id": prompt_id,
        "prompt": prompt and {"id": prompt_id, "text": prompt.text, "options": prompt.options},
        "events": [event for event, to in run.events if to is None or eyes in to],
        "result": run.outcome and run.outcome.text,
        "eyes": eyes,
        "helped": draft.helped,
        "seed": draft.header.seed,
        "asked": list(run.prompts),
        "place": stepper.place,
        "visited": list(state.visits),
        "can_go_back": bool(draft.earlier),
        "unplayed": len(draft.unplayed),
        "results": list(check.ways) if check else [],
        "can_win": bool(fight),
        "can_kill": bool(scene and state.stage in DEADLY_STAGES and (not fight or fight.deadly)),
        "dead": [number_of(player) for player in state.dead],
        "values": {name: _text(season.variables[name], v) for name, v in state.values.items()},
        "own_values": {
            player: {
                name: _text(
                    variable, state.own_values.get(player, {}).get(name, start_of(variable))
                )
                for name, variable in season.player_variables.items()
            }
            for player in run.seats
        },
        "holdings": state.holdings,
        "shared": state.shared,
    }


def _text(variable: Variable, value: int | str) -> str:
    return ("false", "true")[int(value)] if variable == "flag" else str(value)


def as_test(draft: DraftRun) -> str:
    """The run so far, to paste under `tests`. A fight that is under way is left out."""
    stepper, state = draft.stepper, draft.stepper.state
    steps = [r.step for r in draft.history if not (r.stage == "fight" and r.step.choose)]
    last = Step(ending=state.ending) if state.ending else Step(at=stepper.place)
    test = as_data(evolve(draft.header, steps=(*steps, *([] if state.answers else [last]))))
    return yaml_edits.entry("tests", {"my-test": test}, 0)
