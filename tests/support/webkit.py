"""WebKit, the engine of Safari, by plain WebDriver. Playwright cannot drive Debian's build."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess

import httpx

from tests.support.needs import require
from tests.support.phones import PATIENCE, eventually


class WebKit:
    """Elements are named by XPath, and waited for."""

    def __init__(self, http):
        self._http = http
        self._session = "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, path, **body):
        value = self._http.post(self._session + path, json=body).json()["value"]
        assert not (isinstance(value, dict) and "error" in value), value
        return value

    def open(self, url):
        self._call("/window/rect", width=450, height=900)
        self._call("/url", url=url)

    def reload(self):
        self._call("/refresh")

    def run(self, script):
        return self._call("/execute/sync", script=f"return {script}", args=[])

    def find(self, path):
        found = eventually(lambda: self._call("/elements", using="xpath", value=path))
        return next(iter(found[0].values()))

    def press(self, label):
        usable = (
            "not(@disabled) and not(@aria-disabled='true') and not(ancestor::dialog[not(@open)])"
        )
        self._call(f"/element/{self.find(f'//button[contains(., {label!r}) and {usable}]')}/click")

    def type(self, path, text):
        self._call(f"/element/{self.find(path)}/value", text=text)


@contextlib.contextmanager
def open_webkit():
    programs = shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
    require(programs, "needs webkit2gtk-driver, xvfb and xauth")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    variables = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with (
        subprocess.Popen(command, env=variables, start_new_session=True) as driver,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE
        ) as http,
    ):
        try:
            eventually(lambda: _is_up(http))
            yield WebKit(http)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def _is_up(http):
    with contextlib.suppress(httpx.ConnectError):
        return http.get("/status").is_success
