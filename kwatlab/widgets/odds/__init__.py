"""The odds lab, the Markov explorer, and the odds in the Kwąt stepper."""
