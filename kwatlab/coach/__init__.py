"""The Qwinto coach: advice on a choice, and the review of a game."""
