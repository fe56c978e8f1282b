import pytest

from cityprint.errors import InputError
from cityprint.study.schema import read_study
from tests.python.rail.inputs import feed, table
from tests.python.support import built, loaded, study_file

FREQUENCIES = "trip_id,start_time,end_time,headway_secs"
MANY_CALLS = "trip_id,stop_id,stop_sequence " + " ".join(f"t,A,{n}" for n in range(600))


@pytest.mark.parametrize(
    ("network", "message"),
    [
        ({}, "exactly one of `gtfs`, `timetable` and `pairs`"),
        ({"timetable": "t.csv", "date": "2026-03-09"}, "`date` applies only to `gtfs`"),
        ({"gtfs": "feed.zip", "date": "09/03/2026"}, "`09/03/2026` is no date"),
    ],
)
def test_a_faulty_network(tmp_path, network, message):
    with pytest.raises(InputError, match=message):
        read_study(study_file(tmp_path, {"rail": {"net": network}}))


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"stop_times": None}, "has no stop_times.txt"),
        ({"frequencies": f"{FREQUENCIES} t,6:00:00,7:00:00,0"}, "`t` has the headway_secs `0`"),
        ({"frequencies": f"{FREQUENCIES} t,23:00:00,1:00:00,60"}, "`t` ends before it starts"),
        (
            {"frequencies": f"{FREQUENCIES} t,0:00:00,24:00:00,1", "stop_times": MANY_CALLS},
            "expands to 51,840,000 stop times, over the limit",
        ),
        ({"routes": "route_id,route_type r,2 r,3"}, "gives `r` twice, with different values"),
        (
            {"calendar_dates": "service_id,date,exception_type daily,03/04/2026,1"},
            "has the date `03/04/2026`",
        ),
    ],
)
def test_a_faulty_feed(tmp_path, tables, message):
    with pytest.raises(InputError, match=f"rail.net: .*{message}"):
        loaded(tmp_path, {"rail": {"net": {"gtfs": feed(tmp_path / "feed", **tables)}}})


@pytest.mark.parametrize(
    ("rows", "message"),
    [(["AB3", "BA4"], "twice.*`directed: true`"), ([("A", "B", 2.5)], "A – B has 2.5 trains")],
)
def test_faulty_pairs(tmp_path, rows, message):
    pairs = table(tmp_path / "pairs.csv", "station_a station_b trains", rows)
    with pytest.raises(InputError, match=message):
        loaded(tmp_path, {"rail": {"net": {"pairs": pairs}}})


@pytest.mark.parametrize(
    ("tables", "keys", "message"),
    [
        ({}, {"date": "2026-04-01"}, "no service on 2026-04-01.*the busiest, 2026-03-01"),
        ({"routes": "route_id,route_type r,3 s,700"}, {}, "chosen `modes`.* are 3, 700"),
        ({"calendar": None}, {}, "no trip runs on any day"),
        ({"stop_times": "trip_id,stop_id t,X t,Y"}, {}, "no trip has a stop"),
    ],
)
def test_a_feed_that_leaves_no_trains(tmp_path, tables, keys, message):
    study = {"rail": {"net": {"gtfs": feed(tmp_path / "feed", **tables)} | keys}}
    with pytest.raises(InputError, match=f"rail.net: .*{message}"):
        built(tmp_path, study, "+int_rail__trips")


@pytest.mark.parametrize(
    ("trains", "stops", "step", "message"),
    [
        (1, 2_001, 1, "train `0` stops at 2,001 stations, over the limit"),
        (51, 2_000, 1, "join 101,949,000 pairs of stations, over the limit"),
        (11, 2_000, 2_000, r"about 2\d,\d+,\d+ different pairs of stations, over the limit"),
    ],
)
def test_a_projection_past_the_limits(tmp_path, trains, stops, step, message):
    calls = [(train, train * step + stop) for train in range(trains) for stop in range(stops)]
    study = {"rail": {"net": {"timetable": table(tmp_path / "t.csv", "train station", calls)}}}
    with pytest.raises(InputError, match=message):
        built(tmp_path, study, "+int_rail__links")


def test_stations_whose_ids_do_not_meet_the_timetables(tmp_path):
    network = {
        "timetable": table(tmp_path / "t.csv", "train station", ["1A", "1B"]),
        "stations": table(tmp_path / "s.csv", "id lon lat", [("Aachen", 6.1, 50.8)]),
    }
    with pytest.raises(InputError, match=r"such as A\).*such as Aachen\) in net"):
        built(tmp_path, {"rail": {"net": network}}, "+int_rail__stations")
