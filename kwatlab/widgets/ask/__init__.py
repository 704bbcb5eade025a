"""A teacher's own question, made into a lesson."""
