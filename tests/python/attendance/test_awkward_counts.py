"""A study in London's time, where each zone has one flaw. A plain hour counts 100 + its hour."""

import pandas as pd
import pytest

from tests.python.support import built

PERIODS = {
    "autumn": ["2023-10-23", "2023-10-29"],
    "spring": ["2024-03-18", "2024-03-31"],
    "short": ["2024-04-01", "2024-04-03"],
    "empty": ["2024-06-01", "2024-06-30"],
}
MONDAY_NINE, SUNDAY_ONE = 9, 6 * 24 + 1
SLY = 'a"; drop table x; -- {{ 1/0 }}'


def plain_hours():
    spans = [("2023-10-23", "2023-10-29 23:00"), ("2024-03-18", "2024-04-03 23:00")]
    hours = [t for span in spans for t in pd.date_range(*span, freq="h", tz="Europe/London")]
    return [(f"{hour:%Y-%m-%d %H:%M}", 100 + hour.hour) for hour in hours]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    plain, nine, one = plain_hours(), "2023-10-23 09:00", "2023-10-29 01:00"

    def without(*starts):
        return [row for row in plain if not row[0].startswith(starts)]

    zones = {
        "00851": plain,
        "NA": plain,
        SLY: plain,
        "conflict": [*without(nine), (nine, 10), (nine, 12), (nine, 12)],
        "copy": [*plain, (nine, 109)],
        "two ones": [*without(one), (one, 10), (one, 30)],
        "negative": [*without(nine), (nine, -1)],
        "blank": [*without(nine), (nine, None)],
        "long gap": without("2023-10-24 0"),
        "flat": [(time, 0.1) for time, _ in plain],
        "outage": [(time, 0 if time.startswith("2024-03-19") else n) for time, n in plain],
    }
    folder = tmp_path_factory.mktemp("awkward")
    rows = [(zone, *row) for zone, readings in zones.items() for row in readings]
    pd.DataFrame(rows, columns=["zone", "time", "count"]).to_csv(folder / "n.csv", index=False)
    section = {"counts": "n.csv", "timezone": "Europe/London", "periods": PERIODS}
    return built(folder, {"attendance": section})


def slot(study, zone, number, period="autumn"):
    (row,) = study.rows(
        "select mean_count, is_interpolated from marts.attendance_signatures "
        "where zone_id = ? and period = ? and slot = ?",
        *(zone, period, number),
    )
    return row


def counted(study, problem):
    return study.rows("select rows, example from marts.data_quality where problem like ?", problem)


def test_conflicting_rows_are_averaged_and_copies_count_once(study):
    assert slot(study, "conflict", MONDAY_NINE) == (11, False)
    assert slot(study, "copy", MONDAY_NINE) == (109, False)
    assert counted(study, "%different counts%") == [(1, "conflict, 2023-10-23 09:00")]
    assert counted(study, "identical repeats%")[0][0] == 2


def test_both_hours_of_an_autumn_night_count_and_the_spring_hour_is_no_gap(study):
    assert slot(study, "two ones", SUNDAY_ONE) == (20, False)
    assert slot(study, "NA", SUNDAY_ONE, "spring") == (101, False)


@pytest.mark.parametrize("zone", ["negative", "blank"])
def test_a_missing_hour_is_interpolated_and_not_zero(study, zone):
    assert slot(study, zone, MONDAY_NINE) == (109, True)


def test_flat_and_gappy_weeks_are_kept_without_a_class(study):
    assert study.rows("""
        select zone_id, status from marts.attendance_zones
        where period = 'autumn' and class_id is null order by 1""") == [
        ("flat", "flat"),
        ("long gap", "incomplete"),
    ]


def test_a_day_of_zeros_is_reported_as_an_outage(study):
    assert study.rows("select zone_id, day::text from marts.attendance_outages") == [
        ("outage", "2024-03-19")
    ]


def test_ids_stay_as_written(study):
    assert {"00851", "NA", SLY} <= set(study.column("select zone_id from marts.attendance_zones"))


def test_periods_with_little_data_say_so(study):
    findings = study.column("select finding from marts.findings")
    assert "The period empty (2024-06-01 to 2024-06-30) has no data." in findings
    assert any("short" in text and "under a week of data: 3 of 7" in text for text in findings)
