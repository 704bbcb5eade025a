"""Where the frame round every page is found."""

from pathlib import Path

from kwatlab.widgets.hosts.bundle import WIDGETS_FOLDER

TEMPLATE_FOLDERS = (Path(__file__).with_name("template"), WIDGETS_FOLDER / "shared")
"""The template includes theme.css from the second."""
