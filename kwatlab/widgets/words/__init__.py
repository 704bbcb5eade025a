"""The vocabulary explorer."""
