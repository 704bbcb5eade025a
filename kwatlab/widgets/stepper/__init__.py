"""Stepping through any game."""
