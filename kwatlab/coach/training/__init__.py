"""Training the networks by self-play. Only this package needs numba."""
