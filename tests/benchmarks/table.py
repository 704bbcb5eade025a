"""A Markdown table of pages' figures, as ratios to a baseline's."""


def print_row(*cells):
    print("|", " | ".join(cells), "|")


def report(headings, formats, targets, figures_by_page, own_targets=None):
    """Print the table, whose first page is the baseline. Returns whether a target was missed.

    `own_targets` has those of any page that is held to others.
    """
    (stock_name, stock), *pages = figures_by_page.items()
    print_row("Page", *headings)
    print_row(*["---"] * (1 + len(headings)))
    print_row(stock_name, *map(str.format, formats, stock))
    missed = False
    for name, figures in pages:
        cells, limits = [], (own_targets or {}).get(name, targets)
        for form, ours, theirs, target in zip(formats, figures, stock, limits, strict=True):
            over = ours / theirs > target
            cells.append(f"{form.format(ours)} ({ours / theirs:.2f}×){' MISSED' if over else ''}")
            missed |= over
        print_row(name, *cells)
    print_row("target", *(f"≤ {target}×" for target in targets))
    return missed
