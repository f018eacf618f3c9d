"""Starting Firefox and WebKitGTK under Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

WEBKIT_WINDOW = Path(__file__).with_name("webkit_window.py")
SYSTEM_PYTHON = "/usr/bin/python3"
FIREFOX_SETTINGS = {
    # No name is looked up, so nothing leaves this computer.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "webgl.force-enabled": True,
    "browser.download.folderList": 2,  # the folder that is named below
    "browser.download.alwaysOpenPanel": False,
}
WEBKIT_SETTINGS = {"JSC_useOMGJIT": "false", "JSC_useFTLJIT": "false"}
"""These turn off the optimising compilers, since a test's page is gone before they repay their work."""


def _firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _geckodriver():
    """On PATH, or where .ci/run puts it."""
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=Path(sys.prefix) / "gecko/bin")


def _has_webkit_bindings():
    check = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    return Path(SYSTEM_PYTHON).exists() and subprocess.run(check, capture_output=True).returncode == 0


def missing_for(engine):
    """What must be installed first, by the name of its Debian package where it has one."""
    found = {"xvfb": shutil.which("Xvfb")}
    if engine == "firefox":
        found |= {"firefox-esr": _firefox(), "geckodriver (from conda-forge or Mozilla)": _geckodriver()}
    else:
        found["webkit2gtk-driver"] = shutil.which("WebKitWebDriver")
        found["python3-gi and gir1.2-webkit2-4.1"] = _has_webkit_bindings()
    return [name for name, is_there in found.items() if not is_there]


@contextmanager
def virtual_display():
    """Gives its name. WebKitGTK has no headless mode, and headless Firefox has no WebGL."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


def start_engine(engine, profile, display):
    """It keeps its storage in `profile`, and saves files into `profile / "downloads"`."""
    (profile / "downloads").mkdir(parents=True, exist_ok=True)
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "LIBGL_ALWAYS_SOFTWARE": "1"}
    # Given the driver's path, Selenium doesn't go online to look for one.
    service = {"env": environment, "log_output": str(profile / "driver.log")}
    if engine == "webkit":
        environment |= WEBKIT_SETTINGS
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(WEBKIT_WINDOW)
        options.add_argument(str(profile))
        return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), **service))
    options = webdriver.FirefoxOptions()
    options.binary_location = _firefox()
    for argument in ("-profile", str(profile), "-width", "500", "-height", "950"):
        options.add_argument(argument)
    for name, value in (FIREFOX_SETTINGS | {"browser.download.dir": str(profile / "downloads")}).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver(), **service))
