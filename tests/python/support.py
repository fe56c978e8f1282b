"""Building studies and reading warehouses, for every test folder."""

import sys
from pathlib import Path

import pytest
import yaml
from pandas.testing import assert_frame_equal

from cityprint.build import build, load_only
from cityprint.warehouse.connection import reading

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.executable).parent
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"
STUDIES = SHARED / "studies"

needs_real_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


class Warehouse:
    def __init__(self, path):
        self.path = path

    def rows(self, query, *parameters):
        with reading(self.path) as con:
            return con.execute(query, parameters).fetchall()

    def column(self, query, *parameters):
        return [row[0] for row in self.rows(query, *parameters)]

    def value(self, query, *parameters):
        (value,) = self.column(query, *parameters)
        return value

    def frame(self, query, *parameters):
        with reading(self.path) as con:
            return con.execute(query, parameters).df()

    def marts(self, pattern="%"):
        """The rows of each mart whose name is like `pattern`, sorted, with floats last."""
        columns = self.rows(
            "select table_name, list(column_name order by data_type in ('DOUBLE', 'FLOAT'), "
            "column_index) from duckdb_columns() "
            "where schema_name = 'marts' and table_name like ? group by all",
            pattern,
        )
        with reading(self.path) as con:
            return {
                name: con.table(f"marts.{name}").select(*order).order("all").df()
                for name, order in columns
            }


def assert_same_marts(first, second, pattern="%", ignore=()):
    """Ids, counts and labels exactly, and floats to 1e-9."""
    ours, theirs = first.marts(pattern), second.marts(pattern)
    assert ours
    assert ours.keys() == theirs.keys()
    for name in ours.keys() - set(ignore):
        assert_frame_equal(ours[name], theirs[name], rtol=1e-9, atol=1e-9, obj=name)


def study_file(folder, study):
    """`study` is a study file, or its content as a dict, whose paths start from `folder`."""
    if isinstance(study, Path):
        return study
    yaml.add_multi_representer(Path, lambda d, path: d.represent_str(str(path)), yaml.SafeDumper)
    path = folder / "cityprint.yml"
    path.write_text(yaml.safe_dump(study, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return path


def built(folder, study, select=None):
    """Takes seconds, so share one build between tests, or `select` only what they read."""
    build(study_file(folder, study), folder / "cityprint.duckdb", select)
    return Warehouse(folder / "cityprint.duckdb")


def loaded(folder, study):
    """Only `raw`, without starting dbt."""
    load_only(study_file(folder, study), folder / "cityprint.duckdb")
    return Warehouse(folder / "cityprint.duckdb")
