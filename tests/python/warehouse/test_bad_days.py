"""Whatever happens to a build, the warehouse stays whole, with the analyst's objects."""

import resource
import shutil
import signal
import subprocess
import sys

import duckdb
import pytest

from tests.python.support import BIN
from tests.python.warehouse.small_project import ANALYSTS_OBJECTS, Desk, write_project


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("desk"), write_project(tmp_path_factory.mktemp("project")))
    assert desk.run("old")[0] == 0
    with desk.writer() as con:
        con.execute(ANALYSTS_OBJECTS)
    return desk


@pytest.fixture
def desk(first_build, tmp_path):
    folder = tmp_path / """l'étude "à" moi"""
    folder.mkdir()
    shutil.copy(first_build.db, folder)
    return Desk(folder, first_build.project)


def test_a_running_build_keeps_builds_and_writers_out_and_can_be_killed(desk):
    with desk.start("new", probe="wait") as build:
        try:
            status, message = desk.run("rival")
            assert (status, "Another build" in message) == (1, True)
            with pytest.raises(duckdb.IOException, match="lock"):
                desk.writer()
            assert desk.holds() == "old"
        finally:
            build.kill()
    assert desk.holds() == "old"
    assert desk.leftovers()

    assert desk.run("new")[0] == 0
    assert (desk.holds(), desk.leftovers()) == ("new", set())


def test_ctrl_c_in_a_long_query_changes_nothing(desk):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with desk.start("new", probe="wait", preexec_fn=hear_ctrl_c) as build:
        try:
            build.send_signal(signal.SIGINT)
            message = build.communicate(timeout=60)[1]
        finally:
            build.kill()
    assert build.returncode == 1
    assert message.endswith("Interrupted. Nothing was changed; run the command again.\n")
    assert (desk.holds(), desk.leftovers()) == ("old", set())


@pytest.mark.parametrize("room", [0.5, 2], ids=["while copying", "while building"])
def test_a_full_disk_changes_nothing(desk, room):
    limit = int(desk.db.stat().st_size * room)

    def cap_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    status, message = desk.run("new", probe="grow", preexec_fn=cap_files)
    assert status == 1
    assert "The disk is full" in message
    assert (desk.holds(), desk.leftovers()) == ("old", set())


def test_a_failed_dbt_test_is_named_and_nothing_is_published(desk):
    status, message = desk.run("new", probe="fail")
    assert status == 1
    assert "probe_has_a_name failed on 1 rows" in message
    assert (desk.holds(), desk.leftovers()) == ("old", set())


def test_an_open_writer_stops_the_build_and_keeps_its_work(desk):
    with desk.writer() as con:
        con.execute("insert into mine.visits values (2, 'Mdina')")
        status, message = desk.run("new")
    assert status == 2
    assert "open for writing. Close it" in message
    assert desk.holds() == "old"
    assert desk.warehouse.value("select count(*) from mine.visits") == 2


def test_a_dead_writers_log_is_taken_in_and_a_reader_holds_nothing_up(desk):
    program = (
        "import duckdb, os, sys; con = duckdb.connect(sys.argv[1]); "
        "con.execute(\"insert into mine.visits values (2, 'Mdina')\"); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", program, desk.db], check=True)
    assert desk.leftovers() == {f"{desk.db.name}.wal"}

    assert desk.run("new", command="load")[0] == 0
    assert desk.warehouse.value("select count(*) from mine.visits") == 2
    assert desk.leftovers() == set()

    with duckdb.connect(desk.db, read_only=True) as reader:
        assert desk.run("new")[0] == 0
        assert reader.sql("select name from study").fetchall() == [("old",)]
    assert desk.holds() == "new"


def test_a_database_that_cityprint_did_not_make_loses_nothing(desk):
    desk.db.unlink()
    with desk.writer() as con:
        con.execute(f"create table study as select 1; {ANALYSTS_OBJECTS}")
    status, message = desk.run("new")
    assert status == 2
    assert "has its own main.study" in message

    with desk.writer() as con:
        con.execute("alter table study rename to my_study")
    assert desk.run("new")[0] == 0
    assert (desk.holds(), desk.warehouse.value("from my_study")) == ("new", 1)


def test_a_file_that_is_no_database_is_left_as_it_is(desk):
    desk.db.write_text("my thesis")
    status, message = desk.run("new")
    assert status == 2
    assert "does not open as a DuckDB file" in message
    assert desk.db.read_text() == "my thesis"


def test_the_warehouse_records_its_origin_and_a_newer_format_is_refused(desk):
    digest = subprocess.check_output(["sha256sum", "pairs.csv"], cwd=desk.folder, text=True)[:64]
    assert desk.warehouse.column("select sha256 from _cityprint.inputs") == [digest]
    assert desk.warehouse.rows(
        "select format_version, package_version ~ '[0-9.]+', study[:9] from _cityprint.build"
    ) == [(1, True, "name: old")]

    with desk.writer() as con:
        con.execute("update _cityprint.build set format_version = 2")
    query = [BIN / "cityprint", "sql", "select 1", "--db", desk.db]
    read = subprocess.run(query, capture_output=True, text=True)
    for status, message in (desk.run("new"), (read.returncode, read.stderr)):
        assert status == 2
        assert "has format 2" in message
