"""The novice and the champion. The regular bot is each ruleset's `tactics.py`."""
