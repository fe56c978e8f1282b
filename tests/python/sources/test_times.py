"""Dates and times of day, spelt in every way that people spell them."""

from datetime import UTC, date, datetime, time, timedelta

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from cityprint.errors import InputError
from cityprint.sources import times
from cityprint.sources.source import Source
from cityprint.sources.table import Table

EVENING = datetime(2020, 1, 31, 19, 30)
DAY = datetime(2020, 1, 31)


def table_of(raw, values, suffix=".csv", **options):
    path = raw.scratch / f"table{suffix}"
    if suffix == ".parquet":
        pq.write_table(pa.table({"when": values}), path)
    elif suffix == ".xlsx":
        workbook = openpyxl.Workbook()
        for value in ["when", *values]:
            workbook.active.append([value, "x"])
        workbook.save(path)
    else:
        path.write_text("".join(f"{value};x\n" for value in ["when", *values]), encoding="utf-8")
    return Table(raw, Source(path=str(path), **options), ["when"])


def looked_up(table, lookup, column):
    found = dict(table.raw.rows(f"select cell::varchar, {column} from {lookup(table, 'when')}"))
    cells = table.raw.rows(f"select {table.value('when')}::varchar from {table.view}")
    return [found.get(cell) for (cell,) in cells]


def clocks(raw, values, *suffix, **options):
    return looked_up(table_of(raw, values, *suffix, **options), times.moments, "clock")


def hours(raw, values, *suffix):
    return looked_up(
        table_of(raw, values, *suffix), times.clock_times, "epoch(since_midnight) / 3600"
    )


def test_spellings_that_need_no_order(raw):
    spellings = {
        EVENING: [
            *("2020-01-31 19:30", "2020-01-31T19:30:00", "2020/1/31 19:30:00.000"),
            *(" 2020.01.31\u00a019.30 ", "2020-01-31 7:30 PM", "2020-01-31 19:29:59.999"),
            *("20200131 1930", "20200131T193000", "202001311930", "2020-01-31_19h30"),
            *("31 Jan 2020 19:30", "31JAN2020 19:30:00", "31-Jan-20 7:30pm"),
            *("Friday, January 31st, 2020 at 7:30 p.m.", "Fri 31 January 2020, 19:30"),
        ],
        DAY: [
            *("2020-01-31", "20200131", "20200131.0", "2020013100", "Jan. 31, 2020"),
            *("2020-01-30 24:00", "2020-01-31 12:00 AM", "2020-Jan-31", "2020. 1. 31."),
        ],
        DAY + timedelta(hours=12): ["2020-01-31 12 PM", "2020-01-31 12"],
    }
    expected = [moment for moment, written in spellings.items() for _ in written]
    assert clocks(raw, [text for written in spellings.values() for text in written]) == expected
    assert not raw.notes


def test_offsets_are_kept_apart_from_the_clock(raw):
    minutes = {"Z": 0, " UTC": 0, "+01:00": 60, " +0530": 330, "-03": -180, "-03:30": -210}
    minutes |= {" GMT+2": 120, "": None}
    table = table_of(raw, [f"2020-01-31T19:30:00{offset}" for offset in minutes])
    assert looked_up(table, times.moments, "clock") == [EVENING] * len(minutes)
    assert looked_up(table, times.moments, "epoch(utc_offset) / 60") == list(minutes.values())


def test_unix_times_are_utc(raw):
    seconds = int(EVENING.replace(tzinfo=UTC).timestamp())
    table = table_of(raw, [seconds, seconds * 1000])
    assert looked_up(table, times.moments, "(clock, utc_offset)") == [(EVENING, timedelta())] * 2


@pytest.mark.parametrize(
    "pattern", ["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%y", "%m/%d/%Y %I:%M:%S %p"]
)
def test_one_value_settles_the_order_of_all(raw, pattern):
    days = [DAY + timedelta(days=later) for later in range(4)]
    assert clocks(raw, [day.strftime(pattern) for day in days]) == days


def test_the_study_settles_what_the_column_does_not(raw):
    assert clocks(raw, ["01/02/2020"], dates="day_first") == [datetime(2020, 2, 1)]
    assert clocks(raw, ["01/02/2020"], dates="month_first") == [datetime(2020, 1, 2)]
    assert clocks(raw, ["02/02/2020"]) == [datetime(2020, 2, 2)]


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        (["01/02/2020", "02/02/2020"], {}, "`01/02/2020` could have.*`dates: day_first`"),
        (["13/01/2020", "01/14/2020"], {}, "mixes day-first and month-first"),
        (["13/01/2020"], {"dates": "month_first"}, "holds `13/01/2020`, but the study says"),
        (["20-01-30", "20-01-31"], {}, "could start or end with its year"),
        (["2020-11-01", "2020-12-01", "13/01/2020"], {}, "swapped their days and months"),
        (["43861.5", "43862.5"], {}, "should hold dates, but holds values such as `43861.5`"),
        (["2020-01-31 19:30 CET"], {}, "should hold dates"),
    ],
)
def test_doubtful_columns_are_refused_by_name(raw, values, options, message):
    with pytest.raises(InputError, match=f"table.csv, column `when`.*{message}"):
        clocks(raw, values, **options)


def test_stray_values_are_counted_and_left_out(raw):
    values = ["2020-01-31", "2020-01-31 19:30", "2020-02-30", "Total", "Total", ""]
    assert clocks(raw, values) == [DAY, EVENING, None, None, None, None]
    assert list(raw.notes.values()) == [(3, "2020-02-30")]


@pytest.mark.parametrize(
    ("value", "suffix", "expected"),
    [
        (EVENING, ".xlsx", EVENING),
        (DAY.date(), ".xlsx", DAY),
        (EVENING, ".parquet", EVENING),
        (EVENING.replace(tzinfo=UTC), ".parquet", EVENING),
        (date(2020, 1, 31), ".parquet", DAY),
        (20200131, ".parquet", DAY),
    ],
)
def test_typed_dates(raw, value, suffix, expected):
    assert clocks(raw, [value], suffix) == [expected]


def test_files_with_and_without_a_time_zone_are_refused(raw):
    for name, value in {"a": EVENING, "b": EVENING.replace(tzinfo=UTC)}.items():
        pq.write_table(pa.table({"when": [value]}), raw.scratch / f"{name}.parquet")
    table = Table(raw, Source(path=str(raw.scratch / "*.parquet")), ["when"])
    with pytest.raises(InputError, match="time zone in some files"):
        times.moments(table, "when")


def test_times_of_day(raw):
    spellings = {"7": 7, "07": 7, "7.0": 7, "7h": 7, "7h30": 7.5, "07:30:00": 7.5, "24:00": 24}
    spellings |= {"7 PM": 19, "12 am": 0, "12:30 p.m.": 12.5, "6:00-6:59": 6, "23 - 24": 23}
    spellings |= {"1pm to 2pm": 13, "1-2 pm": None, "25": None}
    assert hours(raw, spellings) == list(spellings.values())


def test_hours_and_minutes_that_lost_their_leading_zeros(raw):
    assert hours(raw, [0, 15, 130, 2315], ".parquet") == [0, 0.25, 1.5, 23.25]


def test_typed_times_of_day(raw):
    assert hours(raw, [time(0), time(7, 30), timedelta(hours=24), 9], ".xlsx") == [0, 7.5, 24, 9]
    assert hours(raw, [time(7, 30)], ".parquet") == [7.5]


def test_a_column_of_dates_is_told_from_one_of_times(raw):
    for value in ("2020-01-31", "1/2/20 7:00", "20200131", "1/2/20", "1580499000"):
        assert times.holds_dates(table_of(raw, [value]), "when")
    for value in ("7", "0730", "07:30:00 PM", "06:00-06:59", "1899-12-31 07:00:00"):
        assert not times.holds_dates(table_of(raw, [value]), "when")
