import os

import pytest
from filelock import FileLock
from hypothesis import settings

from cityprint.build import build
from cityprint.sample import sample_study
from cityprint.warehouse.connection import connect
from cityprint.warehouse.raw import Raw
from tests.python.support import Warehouse

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """One folder for the whole run, shared by pytest-xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def sample(run_folder):
    """The sample with all its lenses, built once."""
    db = run_folder / "sample.duckdb"
    with FileLock(run_folder / "sample.lock"):
        build(sample_study(), db)
    return Warehouse(db)


@pytest.fixture
def raw(tmp_path):
    """What a loading step gets, on an empty database."""
    with connect() as con, Raw.session(con, tmp_path) as raw:
        yield raw
