"""Kill a build of the sample at random moments, and check the warehouse after each.

Run it as `uv run python -m scripts.kill_builds [KILLS]`. It takes minutes, so it is no test.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb

from cityprint.sample import sample_study

ANALYSTS_OBJECTS = """
create table visits (id integer primary key);
create table notes (visit integer references visits (id), note varchar);
insert into visits values (1);
insert into notes values (1, 'leafy');
create view diary as select note from visits join notes on id = visit;
create macro twice(x) as 2 * x;
"""


def state(db: Path) -> tuple[object, ...]:
    """The analyst's objects, and the sizes of marts early and late in the build."""
    with duckdb.connect(db, read_only=True) as con:
        tables = ("diary", "marts.study", "marts.street_edges", "marts.similar_places")
        sizes = [con.sql(f"select twice(count(*)) from {table}").fetchall() for table in tables]
        return (*sizes, con.sql("select study from _cityprint.build").fetchall())


def main(kills: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, db = Path(name) / "study", Path(name) / "cityprint.duckdb"
        study = shutil.copytree(sample_study().parent, folder) / "cityprint.yml"
        program = Path(sys.executable).with_name("cityprint")
        command: list[str | Path] = [program, "build", study, "--db", db]

        def start() -> subprocess.Popen[bytes]:
            return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        assert start().wait() == 0
        with duckdb.connect(db) as con:
            con.execute(ANALYSTS_OBJECTS)
        old, saved = state(db), shutil.copy(db, folder / "old")

        text = study.read_text().replace("streets:\n", "streets:\n  network: walk\n", 1)
        study.write_text(text + "places: {look_alikes: 5}\n")
        began = time.perf_counter()
        assert start().wait() == 0
        duration, new = time.perf_counter() - began, state(db)
        assert new != old

        moments = random.Random(0)
        for _ in range(kills):
            shutil.copy(saved, db)
            moment = moments.uniform(0, 1.05 * duration)
            with start() as build:
                time.sleep(moment)
                build.kill()
            found = state(db)
            assert found in (old, new), found
            print(f"Killed at {moment:4.1f} s: the {'old' if found == old else 'new'} one, whole.")

        assert start().wait() == 0
        assert state(db) == new
        assert not list(Path(name).glob("*draft*"))
        print("The next build finished, and cleared what was left.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
