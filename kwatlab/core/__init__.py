"""Distributions, the game protocol and records. Uses the standard library alone."""
