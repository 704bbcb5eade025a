"""The trained Qwinto player, its advice on a choice, its review of a game, and its training."""
