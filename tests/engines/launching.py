"""Starting Firefox and WebKit for Selenium, with new profiles and no calls to their makers."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

# The programs that each engine needs, and where they come from.
PROGRAMS = {
    "firefox": {"firefox-esr": "Debian's firefox-esr", "geckodriver": "conda-forge's geckodriver"},
    "webkit": {"WebKitWebDriver": "Debian's webkit2gtk-driver", "Xvfb": "Debian's xvfb"},
}
FIREFOX_OFFLINE = {
    # The pages are at 127.0.0.1, so whatever else Firefox thinks of fetching fails at once.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}


def missing_programs(engine):
    return [source for name, source in PROGRAMS[engine].items() if not shutil.which(name)]


def launch(engine, home):
    """A context manager for a WebDriver. The browser keeps its files in the folder `home`."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {"firefox": _firefox, "webkit": _webkit}[engine]({**inherited, "HOME": str(home)})


def _firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for name, value in FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=env)
    return webdriver.Firefox(options, service)


@contextmanager
def _webkit(env):
    # With no program named, the driver starts its own MiniBrowser, which has no headless mode.
    with _virtual_screen() as display:
        env = {
            **env,
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _virtual_screen():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
