"""Finding a Chromium for Playwright. Run as a module, installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # It draws no window round each page, and so is much quicker.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
MISSING = "No Chromium was found. Install Chromium or Chrome, or set CHROMIUM to the path of one."


def find_chromium(playwright):
    candidates = (os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_chromium(playwright):
    # Any outside request fails at once: it neither leaves the machine nor stalls a page.
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=["--disable-gpu", loopback_only]
    )


def is_installed():
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def install():
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "install", "-y", "-qq", NAMES[0]])
    if not is_installed():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__" and not is_installed():
    install()
    if not is_installed():
        sys.exit(MISSING)
