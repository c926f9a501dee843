"""The d100 ruleset of Slayers of Rings & Crowns. docs/rules/d100.md states it as played."""
