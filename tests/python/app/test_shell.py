"""The overview, and what holds for the app as a whole."""

import os
import shutil
import subprocess
import time

import psutil
import yaml
from playwright.sync_api import expect

from cityprint.sample import sample_study
from tests.python.app.browser import Visitor, served
from tests.python.support import BIN, ROOT, study_file

HOSTILE = """<b>x</b> {{ 1/0 }} a"; drop table x; -- **Ħ'Attard** =1+1 :red[x] $y$"""


def test_the_overview_gives_each_finding(visitor, sample):
    shown = visitor.open().get_by_test_id("stMain").inner_text().replace("\u2060", "")
    findings = sample.rows("select lens, finding from marts.findings")
    assert {lens for lens, _ in findings} == {"streets", "rail", "imagery", "attendance", "places"}
    assert [finding for _, finding in findings if finding not in shown] == []
    expect(visitor.page.get_by_text("Synthetic data")).to_be_visible()


def test_two_visitors_browse_through_a_build_and_then_see_its_text_as_text(
    browser, sample, tmp_path
):
    folder = shutil.copytree(sample_study().parent, tmp_path / "study")
    db = shutil.copy(sample.path, folder / "cityprint.duckdb")
    study_file(folder, yaml.safe_load(sample_study().read_text()) | {"name": HOSTILE})

    with served(db) as address:
        visitors = [Visitor(browser, address), Visitor(browser, address)]
        command = [BIN / "cityprint", "build"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as rebuild:
            while rebuild.poll() is None:
                for visitor in visitors:
                    expect(visitor.open().get_by_text("Data quality")).to_be_visible()
        assert rebuild.returncode == 0
        for visitor in visitors:
            assert visitor.open().locator("h1").inner_text().replace("\u2060", "") == HOSTILE


def test_plain_streamlit_listens_on_localhost_only(sample, tmp_path):
    command = [BIN / "streamlit", "run", ROOT / "app.py", "--server.headless=true"]
    environment = os.environ | {"CITYPRINT_DB": sample.path}
    with psutil.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            while not (sockets := [s for s in server.net_connections() if s.status == "LISTEN"]):
                assert server.poll() is None
                time.sleep(0.1)
        finally:
            server.terminate()
    assert {socket.laddr.ip for socket in sockets} <= {"127.0.0.1", "::1"}
