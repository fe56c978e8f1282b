"""What each command does with its arguments."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from cityprint import progress
from cityprint.cli import STUDY_FILE
from cityprint.locations import PROJECT
from cityprint.warehouse.connection import reading


def build(arguments: Namespace) -> None:
    from cityprint.build import build
    from cityprint.summary import summary

    with progress.shown():
        has_changed = build(_study_file(arguments), arguments.db, arguments.select)
    if not has_changed:
        print(f"Nothing has changed: {arguments.db} is up to date.")
        return
    with reading(arguments.db) as con:
        print(summary(con, arguments.db))


def load(arguments: Namespace) -> None:
    from cityprint.build import load_only

    with progress.shown():
        load_only(_study_file(arguments), arguments.db)
    print(f"Loaded the raw tables of {arguments.db}. Next: `dbt build`, or `cityprint build`.")


def app(arguments: Namespace) -> None:
    with reading(arguments.db):
        pass  # A missing or newer warehouse is refused here, not in the browser.
    os.environ["CITYPRINT_DB"] = str(arguments.db.resolve())
    options = ["--server.address=localhost", f"--server.port={arguments.port}"]
    command = [sys.executable, "-m", "streamlit", "run", str(PROJECT / "app.py"), *options]
    os.execv(sys.executable, command)


def _study_file(arguments: Namespace) -> Path:
    if not arguments.sample:
        return arguments.study or STUDY_FILE
    from cityprint.sample import sample_study

    return sample_study()
