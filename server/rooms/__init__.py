"""Rooms: `engine.py` decides with no I/O, and `room.py` stores each step and then sends it."""
