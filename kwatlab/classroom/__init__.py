"""One experiment shared by a class: what is done, its results, and where they are kept."""
