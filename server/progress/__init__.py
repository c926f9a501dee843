"""How far each player has come, and what they can do next."""
