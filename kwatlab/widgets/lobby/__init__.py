"""The lobby of a table for friends, and what its host can do during a game."""
