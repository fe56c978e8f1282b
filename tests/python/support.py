"""Building studies and reading warehouses, for every test folder."""

import sys
from pathlib import Path

import pytest
import yaml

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
