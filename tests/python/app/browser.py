"""Serving the app and driving it in Chromium."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.python.support import BIN

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAPTOP = {"width": 1366, "height": 900}
PATIENCE_MS = 45_000

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def served(db, cityprint=BIN / "cityprint", **options):
    """The address of `cityprint app` on this warehouse."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [cityprint, "app", "--db", db, "--port", str(port), "--headless"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as server:
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if server.poll() is not None or not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.1)
            yield f"http://localhost:{port}"
        finally:
            server.terminate()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        options = ["--disable-quic", "--enable-unsafe-swiftshader"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=options)


class Visitor:
    """One browser tab. Requests that would leave this machine are stopped and listed."""

    def __init__(self, browser, address):
        self.address, self.outside = address, []
        self.page = browser.new_page(viewport=LAPTOP)
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.route(lambda url: urlsplit(url).hostname != "localhost", self._stop)

    def _stop(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def open(self, path=""):
        self.page.goto(f"{self.address}/{path}")
        self.page.locator("h1, [data-testid=stAlert], [data-testid=stException]").first.wait_for()
        self.settle()
        return self.page

    def settle(self):
        """Wait for the script to finish, and fail if it raised."""
        self.page.wait_for_timeout(400)
        app = self.page.get_by_test_id("stApp")
        expect(app).to_have_attribute("data-test-script-state", "notRunning")
        expect(self.page.get_by_test_id("stSkeleton")).to_have_count(0)
        assert not self.page.get_by_test_id("stException").all_inner_texts()

    def choose(self, label, option):
        box = self.page.get_by_test_id("stSelectbox").filter(
            has=self.page.get_by_text(label, exact=True)
        )
        # Scrolling closes an open list.
        box.scroll_into_view_if_needed()
        self.page.wait_for_timeout(200)
        box.get_by_role("combobox").fill(option)
        self.page.get_by_role("option", name=option, exact=True).click()
        self.settle()

    def rows_of(self, title):
        """The CSV that a chart or table offers."""
        offer = self.page.locator(f".st-key-offer-{title.replace(' ', '-')}")
        offer.get_by_text("SQL and rows").click()
        with self.page.expect_download() as download:
            offer.get_by_role("button", name="Download all").click()
        return download.value.path().read_text(encoding="utf-8-sig")

    def screenshot(self, path):
        """The whole page, which Streamlit keeps in a scrolling box."""
        height = self.page.get_by_test_id("stMain").evaluate("main => main.scrollHeight")
        self.page.set_viewport_size(LAPTOP | {"height": height})
        self.page.wait_for_timeout(3000)
        self.page.screenshot(path=path)
        self.page.set_viewport_size(LAPTOP)
