"""A table for friends on the live server, by itself or beside a class."""
