"""Estimating the odds by playing many games."""
