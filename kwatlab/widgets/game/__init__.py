"""The stepper for any game on the protocol."""
