"""A whole class at tables: who sits where, the games that they finish, and what those add up to."""
