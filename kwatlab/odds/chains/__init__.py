"""Markov chain arithmetic. Needs numpy, so lighter layers import it where they use it."""
