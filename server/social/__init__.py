"""Parties and chat."""
