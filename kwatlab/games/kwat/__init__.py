"""Kwąt, a token game for two special dice."""
