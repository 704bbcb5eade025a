"""Where things are in a built site."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
"""The site's own templates and scripts, in this package."""

HOME_PAGE = "index.html"
SERVICE_WORKER = "service-worker.js"
JUPYTER = "jupyter"
LAB = f"{JUPYTER}/lab/index.html"
LITE_RUNTIME = "static/pyodide"
"""Where JupyterLite looks for Pyodide, in its sources and in its output."""
RUNTIME = f"{JUPYTER}/{LITE_RUNTIME}"
