"""What each command does with its arguments."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from cityprint import progress
from cityprint.cli import STUDY_FILE
from cityprint.errors import InputError
from cityprint.locations import OWN_PROJECT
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


def init(arguments: Namespace) -> None:
    from cityprint.study.drafting import draft_study

    if STUDY_FILE.exists():
        raise InputError(f"{STUDY_FILE} is already here. Edit it, or move it away first.")
    text = draft_study(arguments.files)
    STUDY_FILE.write_text(text, encoding="utf-8")
    print(f"{text}\nWrote {STUDY_FILE}. Check it, then run `cityprint build`.")


def sql(arguments: Namespace) -> None:
    from cityprint.export import print_query

    with reading(arguments.db) as con:
        print_query(con, arguments.query, arguments.format, sys.stdout.buffer)


def export(arguments: Namespace) -> None:
    from cityprint.export import export

    with progress.shown(), progress.task("Exporting"), reading(arguments.db) as con:
        files = export(con, arguments.marts, arguments.to, arguments.format)
    print("\n".join(map(str, files)))


def app(arguments: Namespace) -> None:
    with reading(arguments.db):
        pass  # A missing or newer warehouse is refused here, not in the browser.
    os.environ["CITYPRINT_DB"] = str(arguments.db.resolve())
    options = ["--server.address=localhost", f"--server.port={arguments.port}"]
    options += ["--server.headless=true"] if arguments.headless else []
    command = [sys.executable, "-m", "streamlit", "run", str(OWN_PROJECT / "app.py"), *options]
    os.execv(sys.executable, command)


def _study_file(arguments: Namespace) -> Path:
    if not arguments.sample:
        return arguments.study or STUDY_FILE
    from cityprint.sample import sample_study

    return sample_study()
