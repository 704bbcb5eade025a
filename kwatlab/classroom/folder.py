"""Where classes are kept."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The user's own data folder, for a teacher who names no other."""
    return user_data_path("kwatlab", appauthor=False)
