"""The authoring pipeline for programs. docs/authors/writing-a-season.md shows its use."""

from trialmaster.episodes.checking import Report, check
from trialmaster.episodes.folders import new, pack, pack_of
from trialmaster.episodes.playtesting import playtest
from trialmaster.episodes.rehearsal import Rehearsal
from trialmaster.episodes.story_map import graph, html_report

__all__ = [
    "Rehearsal",
    "Report",
    "check",
    "graph",
    "html_report",
    "new",
    "pack",
    "pack_of",
    "playtest",
]
