import pytest

from cityprint.attendance.describe import describe
from cityprint.errors import InputError
from tests.python.support import built, loaded

READINGS = """
    select zone_id, strftime(local_time, '%Y-%m-%d %H:%M'), count from raw.attendance_readings
    join raw.attendance_zone_ids using (zone_key) join raw.attendance_times using (time_key)
    order by all"""


def load(folder, text, counts=None, **section):
    (folder / "n.csv").write_text(text.replace(" / ", "\n"), encoding="utf-8")
    return loaded(folder, {"attendance": {"counts": {"path": "n.csv"} | (counts or {})} | section})


@pytest.mark.parametrize(
    ("text", "counts", "section"),
    [
        ("zone,time,count / a,2024-07-02 08:00,1 / b,2024-07-02 08:00,2", {}, {}),
        ("zone,date,hour,count / a,2024-07-02,8,1 / b,2024-07-02,8:00-8:59,2", {}, {}),
        ("time,a,b,total / 2024-07-02T08:00+02:00,1,2,3", {"wide": True, "exclude": "total"}, {}),
        ("time,a,b / 2024-07-02T06:00Z,1,2", {"wide": True}, {"timezone": "europe/paris"}),
        ("time;a;b / 02.07.2024 08:00;1;2", {"wide": True, "dates": "day_first"}, {}),
        ("time,a,b / 7/2/2024 8 AM,1,2", {"wide": True, "dates": "month_first"}, {}),
    ],
)
def test_every_layout_gives_the_same_readings(tmp_path, text, counts, section):
    assert load(tmp_path, text, counts, **section).rows(READINGS) == [
        ("a", "2024-07-02 08:00", 1),
        ("b", "2024-07-02 08:00", 2),
    ]


@pytest.mark.parametrize(
    ("text", "section", "message"),
    [
        ("zone,time,count / a,02/07/2024 08:00,1", {}, "dates: day_first"),
        ("zone,time,count / a,2024-07-02T06:00Z,1", {}, "timezone: Europe/Paris"),
        ("zone,time,count / a,2024-07-02 06:00,1", {"timezone": "Paris"}, "Europe/Paris"),
        ("zone,date,count / a,2024-07-02,1", {}, "no time of day"),
        ("zone,count / a,1", {}, "no column `time`"),
        ("zone,time,count", {}, "no rows"),
        ("", {"periods": {"a": ["2024-02-01", "2024-01-01"]}}, "first day first"),
        ("", {"slot_minutes": 7}, "do not divide a day"),
    ],
)
def test_doubtful_input_is_refused_by_name(tmp_path, text, section, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text, **section)


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Date;Hour;Station;Riders", "2024-07-02;{hour};{zone};5", '"zone": "Station"'),
        ("When,north,south", "2024-07-0{zone} {hour}:00,5,6", "wide: true"),
    ],
)
def test_init_tells_long_tables_from_wide_ones(raw, tmp_path, header, row, expected):
    rows = [row.format(hour=hour, zone=zone) for hour in range(24) for zone in (1, 2)]
    (tmp_path / "n.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
    assert expected in describe(raw, tmp_path / "n.csv")["counts"]


def test_a_reference_that_lies_elsewhere_is_refused(tmp_path):
    (tmp_path / "n.csv").write_text("zone,time,count\na,2024-07-02 08:00,1\n", encoding="utf-8")
    study = {
        "counts": "n.csv",
        "zones": {"sql": "select 'a' as id, 2.3 as lon, 48.8 as lat"},
        "reference": {"sql": "select 'park' as label, st_makeenvelope(48, 2, 49, 3) as geom"},
    }
    with pytest.raises(InputError, match=r"do not meet.*swapped"):
        built(tmp_path, {"attendance": study}, "+attendance_zone_uses")


def test_a_total_is_no_zone_but_a_dead_sensor_is(tmp_path):
    text = "zone,time,count / a,2024-07-02 08:00,1 / A,2024-07-02 08:00, / Total,,1"
    counts = load(tmp_path, text)
    assert counts.column("select zone_id from raw.attendance_zone_ids order by 1") == ["A", "a"]
    assert counts.value("select example from raw.load_notes where problem like '%case%'") == "A, a"
