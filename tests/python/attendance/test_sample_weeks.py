import pandas as pd
import pytest

from cityprint import budget
from cityprint.sample.attendance import CARE_HOME, STADIUM, ZONES, write
from tests.python.support import assert_same_marts, built

LABEL = {"homes": "residential", "offices": "activity", "leisure": "leisure"}


def test_every_planted_use_is_recovered_in_both_periods(sample):
    found = sample.rows("select zone_id, from_label, to_label from marts.attendance_transitions")
    assert sorted(found) == [
        (zone.id, LABEL.get(zone.use, "others"), LABEL[zone.lockdown_use]) for zone in ZONES
    ]


@pytest.mark.parametrize(("name", "label"), [(STADIUM, "residential"), (CARE_HOME, "activity")])
def test_the_odd_zones_join_a_large_class_in_the_lockdown(sample, name, label):
    assert sample.rows(
        """
        select from_label, to_label from marts.attendance_transitions
        join marts.attendance_zone_shapes using (zone_id) where name = ?""",
        name,
    ) == [("others", label)]


def test_the_stadiums_saturday_evening_is_named(sample):
    finding = f"{STADIUM} departs most from the usual weeks: it is far busier on Saturday evening"
    assert any(
        text.startswith(finding) for text in sample.column("select finding from marts.findings")
    )


def test_typical_week_takes_a_name(sample):
    week = sample.frame("from typical_week(?)", STADIUM).query("period == 'before'")
    assert len(week) == 168
    assert week.loc[week["mean_count"].idxmax(), "day"] == "Saturday"


def test_shuffled_rows_on_other_threads_give_the_same_marts(sample, tmp_path, monkeypatch):
    section = write(tmp_path)
    counts = tmp_path / section["counts"]
    pd.read_parquet(counts).sample(frac=1, random_state=0).to_parquet(counts, index=False)
    monkeypatch.setenv(budget.THREADS, str(budget.threads() + 1))
    assert_same_marts(built(tmp_path, {"attendance": section}), sample, "attendance%")
