"""Throwing dice many times and counting what happens. Uses the standard library alone."""
