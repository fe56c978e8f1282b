"""A rebuild runs only what a change reaches, and equals a build from scratch."""

import shutil

import duckdb
import pytest
import yaml

from cityprint.fingerprints import of_package
from cityprint.locations import PACKAGE
from cityprint.sample import sample_study
from tests.python.project.clone import clone, run
from tests.python.support import Warehouse, assert_same_marts, study_file


@pytest.fixture
def desk(sample, tmp_path):
    """A copy of the sample's files and of its warehouse."""
    folder = shutil.copytree(sample_study().parent, tmp_path / "study")
    shutil.copy(sample.path, folder / "cityprint.duckdb")
    return folder


def made_from(warehouse):
    return dict(warehouse.rows("select name, fingerprint from _cityprint.objects"))


def test_with_nothing_changed_dbt_does_not_start(desk):
    (desk / "gtfs.zip").touch()
    printed = run(desk, "cityprint", "build", PYTHONPROFILEIMPORTTIME="1")
    assert "Nothing has changed" in printed
    assert " duckdb\n" in printed
    assert " dbt\n" not in printed


def test_rebuilds_after_changes_equal_a_build_from_scratch(desk, tmp_path):
    warehouse, project = Warehouse(desk / "cityprint.duckdb"), clone(tmp_path / "project")
    with duckdb.connect(warehouse.path) as con:
        # A rerun of either would wipe these marks.
        con.execute("comment on table marts.street_edges is 'first build'")
        con.execute("comment on table marts.street_clusters is 'first build'")
    marked = "select table_name from duckdb_tables() where comment = 'first build' order by 1"

    def build(*options):
        return run(desk, "cityprint", "build", *options, CITYPRINT_PROJECT=project)

    study = yaml.safe_load((desk / "cityprint.yml").read_text())
    study["streets"]["k"] = 5
    study_file(desk, {key: study[key] for key in ("name", "streets")})
    seed = project / "seeds/streets/street_metrics.csv"
    seed.write_text(seed.read_text().replace("Directed edges", "Arcs"))
    model = project / "models/marts/streets/street_orientations.sql"
    model.write_text(f"select * from ({model.read_text()}) where bearing_deg < 180")

    assert "stale" in build("--select", "street_orientations")
    assert warehouse.column(marked) == ["street_clusters", "street_edges"]
    assert warehouse.value("select max(bearing_deg) from marts.street_orientations") == 170
    stale = warehouse.column("select name from _cityprint.objects where is_stale")
    assert "marts.street_clusters" in stale

    build()
    assert warehouse.column(marked) == ["street_edges"]
    assert warehouse.value("select count(distinct cluster) from marts.street_clusters") == 5
    assert warehouse.column("select distinct lens from marts.place_profiles") == ["streets"]

    build("--db", "scratch.duckdb")
    assert_same_marts(warehouse, Warehouse(desk / "scratch.duckdb"))
    assert made_from(warehouse) == made_from(Warehouse(desk / "scratch.duckdb"))


def test_an_edit_to_the_package_changes_its_fingerprint(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "cityprint")
    program = "from cityprint.fingerprints import of_package; print(of_package())"
    assert run(tmp_path, "python", "-c", program).strip() == of_package()
    with (copy / "clusters.py").open("a") as module:
        module.write("\n")
    assert run(tmp_path, "python", "-c", program).strip() != of_package()
