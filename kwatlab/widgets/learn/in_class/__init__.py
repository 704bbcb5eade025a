"""Awatese for a class: a kind of round."""
