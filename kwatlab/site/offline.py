"""The service worker, with its list of what to keep on each device."""

import hashlib
import json
import re
from collections.abc import Collection
from pathlib import Path

from kwatlab.core.files import write_file
from kwatlab.site.folder import files_in
from kwatlab.site.layout import JUPYTER, LAB, RUNTIME, SERVICE_WORKER, STATIC
from kwatlab.site.pages import TEMPLATES
from kwatlab.site.runtime import files_for_pages

_LAB_ADDITIONS = ("lab-head.html", "old-browser.html")


def start_from_lab(site: Path) -> None:
    """Make JupyterLab's page start our service worker, and suit old and slow phones."""
    page = (site / LAB).read_text(encoding="utf-8")
    head, body = (TEMPLATES.get_template(name).render() for name in _LAB_ADDITIONS)
    page = page.replace("</head>", f"{head}</head>")
    page = re.sub("<body[^>]*>", lambda tag: tag[0] + body, page, count=1)
    write_file(site / LAB, page)


def write_service_worker(site: Path, modules: Collection[str] = ()) -> None:
    """Any change to the site changes this file, which is how a browser learns of a new build.

    `modules` are those that the pages' cells import.
    """
    code = (STATIC / SERVICE_WORKER).read_text(encoding="utf-8")
    files = json.dumps(_hashes_by_group(site, modules))
    write_file(site / SERVICE_WORKER, f"self.FILES = {files};\n{code}")


def _hashes_by_group(site: Path, modules: Collection[str]) -> dict[str, dict[str, str]]:
    """What the pages need, and what only JupyterLab does."""
    shared = {f"{RUNTIME}/{name}" for name in files_for_pages(site / RUNTIME, modules)}
    groups: dict[str, dict[str, str]] = {"pages": {}, "jupyter": {}}
    for name in files_in(site):
        # Many hosts do not serve hidden files.
        if name == SERVICE_WORKER or "/." in f"/{name}":
            continue
        group = "jupyter" if name.startswith(f"{JUPYTER}/") and name not in shared else "pages"
        groups[group][name] = hashlib.sha256((site / name).read_bytes()).hexdigest()[:16]
    return groups
