"""Odds: solved where a game is small enough, and simulated anywhere."""
