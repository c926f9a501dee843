"""The story map, as Mermaid and as part of a playtest's report."""

import re
from collections.abc import Iterator, Mapping
from html import escape

from trialmaster.cards.reader import listed
from trialmaster.episodes import outline
from trialmaster.episodes.playtesting import Failure, PlaytestSummary
from trialmaster.modes.sole_survivor.script import Episode, Scene, Season

_WIDE, _TALL, _ACROSS, _DOWN = 150, 40, 170, 76
_STYLE = """
body { font: 15px system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
th, td { text-align: left; padding: .15rem 1rem .15rem 0; font-variant-numeric: tabular-nums }
meter { width: 14rem } svg { max-width: 100%; height: auto }
rect { fill: #e8eef7; stroke: #456 } .end rect { stroke-width: 3 } .missed rect { fill: #fbd5d0 }
text { font-size: 12px; text-anchor: middle } path { fill: none; stroke: #789 }
"""


def kind_of(scene: Scene) -> str:
    if scene.death:
        return f"death by {scene.death.by}"
    if scene.return_:
        return "return"
    if scene.check:
        return f"{scene.check.skill} {scene.check.difs}"
    return next(
        (word for word in ("vote", "random", "fight", "ending", "end") if getattr(scene, word)), ""
    )


def _quoted(text: str) -> str:
    plain = re.sub(r"[^\w ,.:'?!/()-]", lambda sign: f"#{ord(sign[0])};", " ".join(text.split()))
    return f'"{plain}"'


def graph(season: Season) -> str:
    """The story map as a Mermaid flowchart."""
    lines, bill = ["flowchart TD"], season.bill(season.party.most)
    for number, key in enumerate(bill):
        episode = season.episodes[key]
        ids = {name: f"e{number}s{n}" for n, name in enumerate(episode.scenes)}
        who = f"{season.order[key]} or more" if key in season.order else "the escape"
        lines.append(f"  subgraph e{number}[{_quoted(f'{episode.title} ({who})')}]")
        for name, scene in episode.scenes.items():
            label = _quoted(f"{name}: {kind_of(scene)}" if kind_of(scene) else name)
            shape = "([{}])" if scene.death or scene.ending else "[{}]"
            lines.append(f"    {ids[name]}{shape.format(label)}")
            for jump in outline.jumps(scene):
                said = f"|{_quoted(jump.label)}|" if jump.label else ""
                lines.append(
                    f"    {ids[name]} {'-.->' if jump.when else '-->'}{said} {ids[jump.to]}"
                )
        lines.append("  end")
        if number:
            lines.append(f"  e{number - 1} ==> e{number}")
    return "\n".join(lines) + "\n"


def html_report(season: Season, summary: PlaytestSummary) -> str:
    """One page that needs no script and no network."""
    runs, title = summary["runs"], escape(f"Playtest of {season.title}")
    escapes = {f"{n} players": (p["escapes"], p["runs"]) for n, p in summary["parties"].items()}
    deaths = {key: (card["died"], card["played"]) for key, card in summary["cards"].items()}
    parts = [
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>',
        f"<style>{_STYLE}</style><h1>{title}</h1><p>{summary['finished']} of {runs} runs finished.",
        *(f"<p>{escape(failure_text(failure))}" for failure in summary["failures"]),
        _bars("Escapes", escapes),
        _bars("Endings", {key: (count, runs) for key, count in summary["endings"].items()}),
        _bars("Deaths by Card", deaths),
        _bars("Unlocks found", {key: (count, runs) for key, count in summary["unlocks"].items()}),
    ]
    for key, row in summary["episodes"].items():
        episode = season.episodes[key]
        visits = {name: summary["scenes"][f"{key}/{name}"] for name in episode.scenes}
        parts.append(
            f"<h2>{escape(episode.title)}</h2><p>Rating {row['rating']}."
            f" Checks failed: {row['checks_failed']:.0%}."
            f" Fights lost: {row['fights_lost']:.0%}.</p>"
        )
        parts += _map(episode, visits)
    return "\n".join(parts) + "\n"


def failure_text(failure: Failure) -> str:
    again = f"--party {failure['party']} --seed {failure['seed']} --runs 1 --log"
    return f"{failure['why']} Play it again with {again}"


def _bars(title: str, rows: Mapping[str, tuple[int, int]]) -> str:
    cells = "".join(
        f'<tr><th>{escape(name)}<td><meter value="{part}" max="{whole}"></meter>'
        f"<td>{part} of {whole}"
        for name, (part, whole) in rows.items()
    )
    return f"<h2>{title}</h2><table>{cells}</table>"


def layout(episode: Episode) -> list[list[str]]:
    """Its scenes in rows, each as near to the opening as it can be come to."""
    rows: list[list[str]] = []
    for start in (episode.opening, *listed(episode.aftermath)):
        row = [start]
        while row := [name for name in row if not any(name in above for above in rows)]:
            rows.append(row)
            row = list({j.to: 0 for name in row for j in outline.jumps(episode.scenes[name])})
    return rows


def _map(episode: Episode, visits: dict[str, int]) -> Iterator[str]:
    rows = layout(episode)
    at = {
        name: (column * _ACROSS + _WIDE // 2 + 2, depth * _DOWN + 2)
        for depth, row in enumerate(rows)
        for column, name in enumerate(row)
    }
    width, height = max(map(len, rows)) * _ACROSS, len(rows) * _DOWN
    yield f'<svg role="img" aria-label="Story map" width="{width}" viewBox="0 0 {width} {height}">'
    for name, (x, y) in at.items():
        for jump in outline.jumps(episode.scenes[name]):
            (to_x, to_y), low = at[jump.to], y + _TALL
            curve = f"M{x} {low}C{x} {low + 30} {to_x} {to_y - 30} {to_x} {to_y}"
            yield f'<path d="{curve}"><title>{escape(jump.label)}</title></path>'
    for name, (x, y) in at.items():
        scene = episode.scenes[name]
        look = f"{'end' if scene.death or scene.ending else ''} {'' if visits[name] else 'missed'}"
        yield (
            f'<g class="{look}">'
            f'<rect x="{x - _WIDE // 2}" y="{y}" width="{_WIDE}" height="{_TALL}"/>'
            f'<text x="{x}" y="{y + 16}">{escape(name)} × {visits[name]}</text>'
            f'<text x="{x}" y="{y + 32}">{escape(kind_of(scene))}</text></g>'
        )
    yield "</svg>"
