"""A table as one seat sees it, or as a shared screen does."""
