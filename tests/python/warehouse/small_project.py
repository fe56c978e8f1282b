"""A warehouse with an analyst's objects, built by a project whose one model obeys a file."""

import os
import shutil
import subprocess
import time

import duckdb

from tests.python.support import BIN, ROOT, Warehouse

ANALYSTS_OBJECTS = """
create schema mine;
create schema if not exists marts;
create table mine.visits (id integer primary key, place varchar);
create table mine.notes (visit integer references mine.visits (id), note varchar);
insert into mine.visits values (1, 'Ħ''Attard');
insert into mine.notes values (1, 'leafy');
create table marts.my_own as select 7 as lucky;
create view mine.diary as select place, note from mine.visits join mine.notes on id = visit;
create macro twice(x) as 2 * x;
"""

_PROBE = """
import os, pathlib

def model(dbt, session):
    order = os.environ.get("PROBE")
    if order == "wait":
        pathlib.Path(os.environ["PROBE_FLAG"]).touch()
        session.sql("select count(*) from range(1e15::bigint) t(n) where hash(n) = 1").fetchall()
    if order == "grow":
        return session.sql("select hash(n)::varchar as name from range(3000000) t(n)")
    return dbt.source("study", "study").select("null::varchar" if order == "fail" else "name")
"""


def write_project(folder):
    for name in ("models/staging", "python_models", "seeds", "tests/dbt"):
        (folder / name).mkdir(parents=True)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, folder)
    for sources in ROOT.glob("models/staging/*/_*sources.yml"):
        shutil.copy(sources, folder / "models/staging")
    shutil.copytree(ROOT / "macros", folder / "macros")
    shutil.copy(ROOT / "models/marts/study/study.sql", folder / "models")
    (folder / "python_models/probe.py").write_text(_PROBE)
    (folder / "tests/dbt/probe_has_a_name.sql").write_text(
        "from {{ ref('probe') }} where columns(*) is null"
    )
    return folder


class Desk:
    """An analyst's folder. The study's name tells the old warehouse from the new."""

    def __init__(self, folder, project):
        self.folder, self.project = folder, project
        self.db = folder / "my-study 2.duckdb"
        self.warehouse = Warehouse(self.db)
        (folder / "pairs.csv").write_text("station_a,station_b,trains\na,b,1\n")

    def start(self, name, probe="", command="build", **options):
        study = f"name: {name}\nrail: {{line: {{pairs: pairs.csv}}}}"
        (self.folder / "cityprint.yml").write_text(study)
        flag = self.folder.with_name(f"{self.folder.name}.waiting")
        flag.unlink(missing_ok=True)
        environment = {"CITYPRINT_PROJECT": self.project, "PROBE": probe, "PROBE_FLAG": flag}
        process = subprocess.Popen(
            [BIN / "cityprint", command, "--db", self.db.name, "--threads", "1"],
            cwd=self.folder,
            env=os.environ | environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )
        while probe == "wait" and not flag.exists():
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.05)
        return process

    def run(self, *arguments, **options):
        """The exit status and the message."""
        with self.start(*arguments, **options) as process:
            message = process.communicate()[1]
        assert "Traceback" not in message
        return process.returncode, message

    def writer(self):
        return duckdb.connect(self.db)

    def holds(self):
        """The study's name, once the analyst's objects are found whole."""
        assert self.warehouse.rows("from mine.diary") == [("Ħ'Attard", "leafy")]
        assert self.warehouse.value("select twice(lucky) from marts.my_own") == 14
        assert (
            self.warehouse.value(
                "from duckdb_constraints() select count(*) where constraint_type = 'FOREIGN KEY'"
            )
            == 1
        )
        return self.warehouse.value("select name from probe join study using (name)")

    def leftovers(self):
        expected = {self.db.name, f".{self.db.name}.lock", "pairs.csv", "cityprint.yml"}
        return {entry.name for entry in self.folder.iterdir()} - expected
