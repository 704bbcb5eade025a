"""A reload of the Kwąt dashboard with 100 finished games on the shelf, beside one with none."""

import json
import time
from statistics import median
from typing import Annotated

import typer
from playwright.sync_api import expect, sync_playwright

from kwatlab import Kwat, KwatStepper, play
from kwatlab.games import saves
from tests.benchmarks.table import MACHINE, report
from tests.support.chromium import launch_chromium
from tests.support.pages import wait_until_ready
from tests.support.servers import start_kwatlab

PIECES, TARGET = 100, 1.2


def finished_games():
    owner, stored = KwatStepper().scene["storageKey"], {}
    for n in range(PIECES):
        label = {"shelved": 1, "owner": owner, "at": n, "sitting": str(n), "links": [""]}
        game = saves.dumps(play(Kwat(), seed=n))
        stored[f"kwatlab:piece:{n}"] = f"{json.dumps(label, separators=(',', ':'))}\n{game}"
    return stored


def seconds_to_reload(page, stored):
    """The tab has no piece of its own, so it must look through them all for the latest."""
    page.evaluate(
        """(stored) => {
            for (const storage of [localStorage, sessionStorage]) storage.clear();
            Object.assign(localStorage, stored);
            // The address has followed the last game's settings.
            history.replaceState(null, "", location.pathname);
        }""",
        stored,
    )
    began = time.perf_counter()
    page.reload()
    wait_until_ready(page)
    seconds = time.perf_counter() - began
    expect(page.get_by_role("button", name="Play again")).to_have_count(int(bool(stored)))
    return seconds


def main(rounds: Annotated[int, typer.Option(min=1, help="Reloads with each shelf.")] = 9):
    shelves = {"No pieces": {}, f"{PIECES} pieces": finished_games()}
    with start_kwatlab() as server, sync_playwright() as tool, launch_chromium(tool) as browser:
        page = browser.new_page()
        page.goto(server.dashboard_url("kwat"))
        wait_until_ready(page)
        times = [[seconds_to_reload(page, one) for one in shelves.values()] for _ in range(rounds)]
    print(f"Medians of {rounds} reloads; {MACHINE}\n")
    medians = {name: [median(row[at] for row in times)] for at, name in enumerate(shelves)}
    raise typer.Exit(int(report(["Reload"], ["{:.2f} s"], [TARGET], medians)))


if __name__ == "__main__":
    typer.run(main)
