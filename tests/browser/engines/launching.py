"""Starting Firefox and WebKit, so that they reach nothing but loopback."""

import os
import subprocess
import tempfile
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.processes import programs

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

FIREFOX_PREFERENCES = {
    # geckodriver turns off updates and telemetry. These are the rest of the background traffic.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # Frames are drawn in software, and each new process costs a part of a second.
    "layout.frame_rate": 20,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    # Firefox would otherwise wait for up to a minute before it reopens a socket that has failed.
    "network.websocket.delay-failed-reconnects": False,
}


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = str(programs.firefox())
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    driver = str(programs.geckodriver())
    with _environment() as environment:
        service = webdriver.FirefoxService(driver, env=environment)
        with webdriver.Firefox(options, service) as browser:
            yield browser


@contextmanager
def webkit():
    driver = str(programs.webkit_driver())
    options = webdriver.WebKitGTKOptions()
    # The driver's own wait for a page never ends if it begins at the wrong moment of a load.
    options.page_load_strategy = "none"
    with _environment() as environment, _display() as display:
        environment["DISPLAY"] = display
        service = webdriver.WebKitGTKService(driver, env=environment)
        service.start()
        try:
            # Selenium's own class for WebKit warns of its own use of a deprecated argument.
            connection = RemoteConnection(
                client_config=ClientConfig(service.service_url, timeout=45)
            )
            with webdriver.Remote(connection, options=options) as browser:
                yield browser
        finally:
            service.stop()


@contextmanager
def _environment():
    """An empty home, and none of the user's proxies or desktop."""
    with tempfile.TemporaryDirectory(prefix="dicehop-tests-", ignore_cleanup_errors=True) as home:
        yield {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}


@contextmanager
def _display():
    """WebKit has no headless mode. Xvfb picks a free display, and names it once it is ready."""
    command = [programs.xvfb(), "-displayfd", "1", "-screen", "0", "2000x1300x24"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
