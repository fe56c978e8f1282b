"""Installed from a wheel into an empty environment, cityprint works from any folder."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.python.app.browser import CHROMIUM, Visitor, chromium, served
from tests.python.support import DATA, ROOT, Warehouse, needs_real_data

UV = os.environ.get("UV") or shutil.which("uv")


@needs_real_data
@pytest.mark.skipif(not (UV and CHROMIUM), reason="uv and chromium must be on PATH")
def test_a_new_user_drafts_builds_and_browses_malta(tmp_path):
    venv, folder = tmp_path / "venv", tmp_path / "my work"
    folder.mkdir()
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, cwd=folder):
        subprocess.run(command, cwd=cwd, env=clean, check=True)

    run(UV, "build", "--wheel", "--quiet", "--out-dir", tmp_path, cwd=ROOT)
    run(UV, "venv", "--quiet", "--python", sys.executable, venv)
    run(UV, "pip", "install", "--quiet", "--python", venv, *tmp_path.glob("*.whl"))
    (package,) = venv.glob("lib/*/site-packages/cityprint")

    def installed():
        return {file for file in package.rglob("*") if file.is_file() and file.suffix != ".pyc"}

    before, cityprint = installed(), venv / "bin/cityprint"
    run(cityprint, "init", DATA / "streets/malta-2018/malta-latest.osm.pbf")
    run(cityprint, "build")
    db = folder / "cityprint.duckdb"
    assert Warehouse(db).value("select count(*) from similar_to('Ħal Qormi')") == 20

    with served(db, cityprint, cwd=folder, env=clean) as address, chromium() as browser:
        visitor = Visitor(browser, address)
        assert "junctions" in visitor.open().get_by_test_id("stMain").inner_text()
        assert "This study has no rail lens" in visitor.open("rail").inner_text("body")
    assert installed() == before
