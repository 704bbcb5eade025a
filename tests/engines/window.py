"""A browser window as a person uses it: finding things by their words, clicking and typing."""

from selenium.common import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.pages import READY_WIDGET

# Neither Firefox nor WebKit goes narrower.
NARROW = 500
_PATIENCE = 60
_MID_REDRAW = (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
_FIND = """
    const [selector, words] = arguments;
    const says = (node) =>
        [node.getAttribute("aria-label"), (node.labels?.[0] ?? node).textContent].join(" ");
    return [...document.querySelectorAll(selector)].filter(
        (node) => node.getClientRects().length && says(node).includes(words));
"""
_WATCH_FOR_ERRORS = """
    window.scriptErrors = [];
    addEventListener("error", (event) => scriptErrors.push(event.message));
    addEventListener("unhandledrejection", (event) => scriptErrors.push(String(event.reason)));
"""


class Window:
    def __init__(self, driver):
        self.driver = driver

    def wait_until(self, condition, what):
        wait = WebDriverWait(self.driver, _PATIENCE, 0.05, _MID_REDRAW)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            page = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"Waited for {what}. The page says:\n{page}") from None

    def open(self, url):
        self.driver.get(url)

    def wait_until_ready(self):
        """Wait for a widget, and from then on note the page's script errors."""
        self.find(READY_WIDGET)
        self.driver.execute_script(_WATCH_FOR_ERRORS)

    def leave(self):
        """Free the page's kernel, and return its script errors."""
        errors = self.driver.execute_script("return window.scriptErrors ?? []")
        self.driver.get("about:blank")
        return errors

    def shown(self, selector, words=""):
        """The elements on show at this moment that match, and whose text or label has the words."""
        return self.driver.execute_script(_FIND, selector, words)

    def find(self, selector, words=""):
        return self.wait_until(lambda: self.shown(selector, words), f"{selector} {words}")[0]

    def text(self, selector):
        self.find(selector)
        script = "return document.querySelector(arguments[0]).textContent"
        return self.driver.execute_script(script, selector)

    def click(self, selector, words=""):
        def clicked():
            target = self.find(selector, words)
            # A driver scrolls only to the window's edge, where a sticky bar may be in the way.
            script = "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })"
            self.driver.execute_script(script, target)
            target.click()
            return True

        self.wait_until(clicked, f"a click on {selector} {words}")

    def type(self, *keys):
        """Press keys wherever the focus is."""
        ActionChains(self.driver).send_keys(*keys).perform()

    def scene(self):
        return self.driver.find_element(By.CSS_SELECTOR, ".kwatlab").get_dom_attribute("data-scene")

    def press(self, selector, words=""):
        """Press Enter on a button, and wait for Python's answer to be drawn.

        Clicks at a test's speed would count as double clicks, which many buttons ignore.
        """
        before = self.scene()
        self.wait_until(
            lambda: self.find(selector, words).send_keys(Keys.ENTER) or True, f"{selector} {words}"
        )
        self.wait_until(lambda: self.scene() != before, f"an answer to {selector} {words}")

    def assert_no_sideways_scroll(self):
        script = "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
        assert self.driver.execute_script(script) <= 0
