"""Ratings, leaderboards, profiles and match history."""
