"""Kwąt as a chain whose positions are numbered by arithmetic."""
