"""Work that pupils hand in as result codes and answer files."""
