"""Rounds in which a class plays whole games: at tables, in a tournament, or in a challenge."""
