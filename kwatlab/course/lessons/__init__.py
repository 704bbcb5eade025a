"""The ten lessons. Each module has `build`, which works its lesson out from a table."""
