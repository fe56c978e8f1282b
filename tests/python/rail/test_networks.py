"""Many small networks, whose answers can be worked out by hand, in one build."""

import datetime
import random
import shutil

import pandas as pd
import pytest

from cityprint import budget
from tests.python.rail.inputs import CALENDAR, MONDAY, RADICCHI, feed, regional_trains, table
from tests.python.support import built

NAMES = ("Ħ'Attard", 'a"; drop table x; --', "{{ 1/0 }}", "<b>x</b>", "=1+1")
HOSTILE = "it's {{ 1/0 }} {}"

CALLS = "trip_id,stop_id,stop_sequence"
TRIPS = "trip_id,route_id,service_id"
TWO_TRIPS = f"{CALLS} t,A,1 t,B,2 u,B,1 u,C,2"
CALENDARS = {
    "trips": f"{TRIPS} t,r,weekly u,r,extra v,r,cancelled w,r,sundays",
    "stop_times": f"{TWO_TRIPS} v,C,1 v,D,2 w,A,1 w,D,2",
    "calendar": f"""{CALENDAR} weekly,1,0,0,0,0,0,0,20260301,99991231
        cancelled,1,0,0,0,0,0,0,20260309,20260316 sundays,0,0,0,0,0,0,1,20260301,20260331""",
    "calendar_dates": """service_id,date,exception_type
        extra,20260309,1 weekly,20260309,1 cancelled,20260309,2 extra,20260316,1""",
}
MODES = {
    "routes": "route_id,route_type 2,2 100,100 101,101 3,3 200,200",
    "trips": f"{TRIPS} t,2,daily u,100,daily v,101,daily w,3,daily x,200,daily",
    "stop_times": f"{TWO_TRIPS} v,A,1 v,B,2 w,A,1 w,D,2 x,B,1 x,D,2",
}
NIGHT = {
    "calendar": f"""{CALENDAR}
        daily,1,0,0,0,0,0,0,20260301,20260331 day,0,1,0,0,0,0,0,20260301,20260331""",
    "trips": f"{TRIPS} t,r,daily u,r,day",
    "stop_times": f"{CALLS},departure_time t,A,1,25:30:00 t,B,2,26:00:00 u,B,1,9:00:00 u,C,2,",
}
FREQUENCIES = {
    "frequencies": """trip_id,start_time,end_time,headway_secs
        t,6:00:00,7:00:00,600 t,23:30:00,24:31:00,1800"""
}
PLATFORMS = {
    "stops": """stop_id,stop_lat,stop_lon,parent_station
        A,50,8, A1,50,8,A A2,50,8,A A2x,50,8,A2 B,50,9, C,51,9,gone D,51,8,""",
    "trips": f"{TRIPS} t,r,daily u,r,daily lost,nowhere,daily",
    "stop_times": f"""{CALLS},pickup_type,drop_off_type
        t,A1,1,0,1 t,D,2,1,1 t,B,3,1,0 t,A2x,4,, u,A2,1,, u,X,2,, u,Y,3,, u,C,4,, ghost,A,1,,
        lost,A,1,, lost,D,2,,""",
}


def networks(folder, order):
    zipped = folder / "only the zip"
    shutil.make_archive(zipped / "gtfs", "zip", feed(folder / "nest/ed/feed").parents[1])
    calendars, modes = feed(folder / "calendars", **CALENDARS), feed(folder / "modes", **MODES)
    night, frequencies = feed(folder / "night", **NIGHT), feed(folder / "often", **FREQUENCIES)

    def written(name, header, rows):
        return table(folder / f"{name}.csv", header, order(rows))

    regional = [(n, s) for n, stops in enumerate(regional_trains(3, 45)) for s in stops]
    # Station 7 belongs to the first region and lies in the last.
    places = [
        (s, 8 + (2 if s == 7 else s // 45) * 2 + s % 7 / 9, 50 + s % 45 / 40) for s in range(135)
    ]
    ids = ["NA", "NAN", "NIL", "007", "x"]
    return {
        "zipped": {"gtfs": zipped},
        "monday": {"gtfs": calendars, "date": MONDAY},
        "busiest": {"gtfs": calendars},
        "routes": {"gtfs": calendars, "train": "route"},
        "rail": {"gtfs": modes},
        "all": {"gtfs": modes, "modes": "all"},
        "listed": {"gtfs": modes, "modes": [100, 3]},
        "night": {"gtfs": night, "date": MONDAY},
        "morning": {"gtfs": night, "date": "2026-03-10"},
        "often": {"gtfs": frequencies},
        "platforms": {"gtfs": feed(folder / "platforms", **PLATFORMS)},
        "radicchi": {
            "pairs": written(
                "pairs", "station_a station_b trains", [(*p, w) for p, (w, _) in RADICCHI.items()]
            ),
            "radicchi_levels": [1, 8],
        },
        "directed": {
            "pairs": {
                "path": written("ways", "station_a station_b trains", ["AB3", "BA4", "CC1"]),
                "directed": True,
            }
        },
        "alone": {"timetable": written("alone", "train station", ["1A"])},
        "regional": {
            "timetable": written("regional", "train station", regional),
            "stations": written("places", "id lon lat", places),
        },
        HOSTILE: {
            "timetable": written(
                "names", "train station name", [(1, *row) for row in zip(ids, NAMES, strict=True)]
            ),
            "stations": written("listed", "id lon lat", [(7, 14.4, 35.9), ("NA", 14.5, 35.8)]),
        },
    }


def build_all(folder, threads, order):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(budget.THREADS, str(threads))
        return built(folder, {"rail": networks(folder, order)})


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return build_all(tmp_path_factory.mktemp("networks"), 1, list)


def rows(db, columns, mart, network):
    return db.rows(f"select {columns} from marts.{mart} where network = ? order by all", network)


@pytest.mark.parametrize(
    ("network", "links"),
    [
        ("zipped", {"AB": 1}),
        ("monday", {"AB": 1, "BC": 1}),
        ("busiest", {"AB": 1, "BC": 1, "CD": 1}),
        ("routes", dict.fromkeys(["AB", "AC", "AD", "BC", "BD", "CD"], 1)),
        ("rail", {"AB": 2, "BC": 1}),
        ("all", {"AB": 2, "BC": 1, "AD": 1, "BD": 1}),
        ("listed", {"BC": 1, "AD": 1}),
        ("night", {"AB": 1}),
        ("morning", {"BC": 1}),
        ("often", {"AB": 6 + 3}),
        ("platforms", {"AB": 1, "AC": 1}),
        ("directed", {"AB": 7}),
        ("alone", {}),
    ],
)
def test_direct_trains(db, network, links):
    assert dict(rows(db, "station_a || station_b, trains", "rail_links", network)) == links


def test_the_busiest_day_is_recorded(db):
    assert rows(db, "service_date", "rail_networks", "busiest") == [(datetime.date(2026, 3, 16),)]


def test_what_is_set_aside_is_counted(db):
    found = db.rows(
        "select problem, rows, example from marts.data_quality where source = 'platforms'"
    )
    assert set(found) >= {
        ("calls at unknown stops, set aside", 2, "X"),
        ("calls of unknown trips, set aside", 1, "ghost"),
        ("calls where nobody may board or alight, set aside", 1, "D"),
        ("trips of unknown routes, set aside", 1, "lost"),
        ("stops whose parent station is unknown, kept as stations", 1, "C"),
        ("trips that call at a station more than once, counted there once", 1, "t"),
    }


def test_the_worked_radicchi_example(db):
    strengths = rows(db, "station_a, station_b, radicchi_strength", "rail_links", "radicchi")
    assert [row[2] for row in strengths] == pytest.approx(
        [s for _, s in RADICCHI.values()], abs=0.01
    )
    groups = db.rows("""
        select level, string_agg(station_id, '' order by station_id) from marts.rail_communities
        where network = 'radicchi' and method = 'radicchi'
        group by level, community order by level, community""")
    assert groups == [(1, "123"), (1, "456"), (8, "123"), (8, "4"), (8, "5"), (8, "6")]


def test_pairs_give_all_that_needs_no_trains(db):
    figures = "trains, gamma, stations, mean_path, diameter"
    assert rows(db, figures, "rail_networks", "radicchi") == [(None, None, 6, 27 / 15, 3)]
    participation = dict(rows(db, "station_id, participation", "rail_stations", "radicchi"))
    assert participation["4"] == pytest.approx(1 - (98 / 108) ** 2 - (10 / 108) ** 2)
    assert len(rows(db, "eigenvalue", "rail_spectrum", "radicchi")) == 6


def test_a_lone_station_has_no_path(db):
    figures = "stations, mean_path, diameter, random_mean_path, random_clustering"
    assert rows(db, figures, "rail_networks", "alone") == [(1, None, None, None, None)]


def test_a_station_amid_another_community_is_flagged(db):
    amid = db.column("""
        select station_id from marts.rail_communities
        where network = 'regional' and method = 'louvain' and level = 1 and amid_community > 0""")
    assert amid == ["7"]


def test_names_and_ids_stay_text_and_unplaced_stations_stay(db):
    stations = rows(db, "station_id, name, lon", "rail_stations", HOSTILE)
    assert stations == [
        ("007", NAMES[3], 14.4),
        ("NA", NAMES[0], 14.5),
        ("NAN", NAMES[1], None),
        ("NIL", NAMES[2], None),
        ("x", NAMES[4], None),
    ]
    reached = db.column("select name from direct_trains(?, ?)", HOSTILE, NAMES[1])
    assert sorted(reached) == sorted(set(NAMES) - {NAMES[1]})


def test_threads_and_row_order_change_nothing(db, tmp_path):
    other = build_all(tmp_path, 3, lambda rows: random.Random(1).sample(rows, len(rows)))
    marts = db.column("""
        select table_name from duckdb_tables()
        where schema_name = 'marts' and table_name like 'rail%'""")
    assert "rail_missing_links" in marts
    for mart in marts:
        query = f"select columns(c -> c <> 'geom') from marts.{mart} order by all"
        pd.testing.assert_frame_equal(db.frame(query), other.frame(query), rtol=1e-9, atol=1e-9)
        has_nan = f"select bool_or(columns(*)::varchar ilike 'nan') from marts.{mart}"
        assert not any(db.rows(f"{has_nan} where network <> ?", HOSTILE)[0]), mart
