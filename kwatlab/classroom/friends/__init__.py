"""A table for friends: who has come to it, what its host has chosen, and where it is kept."""
