"""The word trainer, and the Awatese that it brings into the games."""
