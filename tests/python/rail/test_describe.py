import shutil
import textwrap

import pytest

from cityprint.rail.describe import describe
from cityprint.study.schema import read_study
from tests.python.rail.inputs import feed, table


@pytest.fixture
def drafted(tmp_path, raw):
    def networks(*files):
        entries = "\n".join(text for file in files for text in describe(raw, file).values())
        (tmp_path / "cityprint.yml").write_text("rail:\n" + textwrap.indent(entries, "  "))
        return read_study(tmp_path / "cityprint.yml").rail

    return networks


def test_each_feed_becomes_a_network_with_modes_that_it_has(tmp_path, drafted):
    shutil.make_archive(tmp_path / "Trains 2026", "zip", feed(tmp_path / "rail"))
    buses = feed(tmp_path / "gtfs", routes="route_id,route_type r,3", calendar=None)
    found = drafted(tmp_path / "Trains 2026.zip", buses)
    assert {name: (network.modes, network.train) for name, network in found.items()} == {
        "trains_2026": ("rail", "trip"),
        "my_network": ("all", "route"),
    }


def test_a_timetables_columns_are_named(tmp_path, drafted):
    file = table(tmp_path / "india.csv", "Train_No. Train_Name Station_Code SEQ", ["1XA1"])
    columns = drafted(file)["india"].timetable.columns
    assert columns == {"train": "Train_No.", "station": "Station_Code", "sequence": "SEQ"}


def test_other_files_are_left_to_other_lenses(tmp_path, raw):
    assert describe(raw, table(tmp_path / "counts.csv", "station time count", ["A11"])) == {}
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
    assert describe(raw, tmp_path / "photo.jpg") == {}
