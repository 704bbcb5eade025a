"""The lesson player, which also shows an activity by itself."""
