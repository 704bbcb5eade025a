"""Finds a page's text fields by itself, types into each, and tabs through the page."""

from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
MOST_TAB_STOPS = 300
FOCUS = "(({ localName, dataset }) => [localName, dataset.sweep])(document.activeElement)"


def sweep_page(page):
    """Sweep the fields on show, and those that the page's controls reveal. Returns their names."""
    page.evaluate("document.body.tabIndex = -1; document.body.focus()")
    tab_until(page, lambda tag, mark: tag == "body", "the end of the page")
    names = sweep_fields(page)
    while fields := page.evaluate("sweep.revealFields()"):
        names |= type_and_tab(page, fields)
    return names


def sweep_fields(page):
    """Sweep the fields on show that have not been swept, and leave them as they were."""
    if not page.evaluate("'sweep' in window"):
        page.evaluate(SCRIPT)
    return type_and_tab(page, page.evaluate("sweep.newFields()"))


def type_and_tab(page, fields):
    """Only Tab leads from the first field to the others, and out of the last."""
    for place, field in enumerate(fields):
        if place == 0:
            page.locator('[data-sweep="0"]').focus()
        else:
            tab_until(page, lambda tag, mark, wanted=str(place): mark == wanted, field["name"])
        if not field["readOnly"]:
            type_and_rub_out(page, field)
    if fields:
        tab_until(page, lambda tag, mark: mark is None, f"what follows {fields[-1]['name']}")
    return {field["name"] for field in fields}


def type_and_rub_out(page, field):
    text = "90" if field["inputMode"] in ("numeric", "decimal") else "x b9"
    page.keyboard.press("End")
    page.keyboard.type(text)
    assert page.evaluate("sweep.typed()") == field["value"] + text, field["name"]
    for _ in text:
        page.keyboard.press("Backspace")
    assert page.evaluate("sweep.typed()") == field["value"], field["name"]


def tab_until(page, has_arrived, goal):
    for _ in range(MOST_TAB_STOPS):
        page.keyboard.press("Tab")
        if has_arrived(*page.evaluate(FOCUS)):
            return
    raise AssertionError(f"Tab does not reach {goal}")
