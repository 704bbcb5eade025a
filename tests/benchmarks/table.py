"""A Markdown table of pages' figures, as ratios to a baseline's."""

import os
import platform

MACHINE = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def report(headings, formats, targets, figures_by_page):
    """Print the table, whose first page is the baseline. Returns whether a target was missed.

    A figure whose target is None is only reported.
    """
    (stock_name, stock), *pages = figures_by_page.items()
    print_row("Page", *headings)
    print_row(*["---"] * (1 + len(headings)))
    print_row(stock_name, *map(str.format, formats, stock))
    missed = False
    for name, figures in pages:
        cells = []
        for form, ours, theirs, target in zip(formats, figures, stock, targets, strict=True):
            over = target is not None and ours / theirs > target
            cells.append(f"{form.format(ours)} ({ours / theirs:.2f}×){' MISSED' if over else ''}")
            missed |= over
        print_row(name, *cells)
    print_row("target", *(f"≤ {target}×" if target else "" for target in targets))
    return missed
