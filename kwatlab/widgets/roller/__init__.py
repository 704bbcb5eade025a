"""The dice roller."""
