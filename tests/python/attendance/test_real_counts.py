import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.metrics import adjusted_rand_score

from cityprint.warehouse.connection import connect
from tests.python.support import DATA, STUDIES, built, needs_real_data

pytestmark = needs_real_data

COUNTS = DATA / "attendance"
SIZES = "select signatures from marts.attendance_classes order by class_id"


def test_seoul_has_the_classes_that_pandas_and_scipy_find(tmp_path):
    seoul = built(tmp_path, STUDIES / "seoul.yml")
    sizes = seoul.column(SIZES)
    assert (sum(sizes), len(sizes), sizes[:5]) == (848, 68, [422, 161, 34, 34, 22])
    labels = seoul.column("select label from marts.attendance_classes order by class_id")
    assert labels[:2] == ["night", "weekday daytime"]

    rows = pd.read_parquet(COUNTS / "seoul-living-population/living_population.parquet")
    time = rows["timestamp"].dt
    rows = rows.assign(year=time.year, slot=24 * time.day_of_week + time.hour)
    rows = rows[(rows["year"] == 2019) | (rows["timestamp"] >= "2020-03-16")]
    weeks = rows.pivot_table("population", ["code_8", "year"], "slot")
    expected = fcluster(linkage(weeks, "average", "correlation"), 0.3, "distance")
    found = seoul.column("select class_id from marts.attendance_zones order by zone_id, period")
    assert adjusted_rand_score(expected, found) == 1


def test_bengaluru_has_two_large_classes_and_two_odd_stations(tmp_path):
    metro = built(tmp_path, STUDIES / "bengaluru.yml")
    assert metro.column(SIZES) == [42, 39, 1, 1]
    odd = metro.column("select zone_id from marts.attendance_zones where label = 'others'")
    assert sorted(odd) == ["Chickpete", "Yeshwantpur"]


def test_auckland_sets_dead_sensors_aside_and_shows_the_fall(tmp_path):
    city = built(tmp_path, STUDIES / "auckland.yml")
    assert city.column(SIZES) == [33, 2, 1]
    assert city.rows("""
        select distinct zone_id[:15], status from marts.attendance_zones
        where status <> 'classified' order by 1""") == [
        ("107 Quay Street", "flat"),
        ("188 Quay Street", "incomplete"),
    ]
    fall = city.value("select volume_change from marts.attendance_periods where position = 2")
    assert fall == pytest.approx(488_908 / 5_670_846 - 1)
    silent = city.column("select distinct zone_id from marts.attendance_outages")
    assert {"261 Queen Street", "297 Queen Street"} <= set(silent)


def test_muenster_builds_across_both_clock_changes(tmp_path):
    folder = COUNTS / "muenster-bicycles"
    counts = {"path": folder / "*/*.csv", "wide": True, "columns": {"time": "Datetime"}}
    study = {
        "counts": counts | {"exclude": "*-status"},
        "timezone": "Europe/Berlin",
        "periods": {"autumn": ["2019-10-14", "2019-10-27"], "spring": ["2020-03-16", "2020-03-29"]},
    }
    city = built(tmp_path, {"attendance": study}, "+attendance_signatures")
    # Five stations, each with its total, and sixteen channels.
    assert city.rows("""
        select count(distinct zone_id), count(*), count_if(is_interpolated)
        from marts.attendance_signatures""") == [(21, 21 * 2 * 168, 0)]

    given = pd.read_csv(folder / "100035541/2020-03.csv", index_col=0, parse_dates=True)
    neutor = given.loc["2020-03-16":"2020-03-29", "100035541 (Neutor)"]
    expected = neutor.groupby(24 * neutor.index.day_of_week + neutor.index.hour).mean()
    assert city.column("""
        select mean_count from marts.attendance_signatures
        where zone_id = '100035541 (Neutor)' and period = 'spring'
        order by slot""") == pytest.approx(list(expected))


def test_planted_weeks_take_the_land_uses_of_paris(tmp_path):
    iris = COUNTS / "paris-iris/paris_iris.gpkg"
    with connect() as con:
        types = con.sql("select DCOMIRIS, TYP_IRIS from st_read(?)", params=[str(iris)]).fetchall()
    # Homes outnumber offices in the class of offices, so a plain majority would get it wrong.
    homes = [code for code, kind in types if kind == "H"]
    planted = dict(types) | dict.fromkeys(homes[:100], "A")
    hours, rng = np.arange(168), np.random.default_rng(0)
    weeks = {
        kind: 9 + 5 * np.cos((hours - peak) * np.pi / 12)
        for kind, peak in zip("HAD", (2, 10, 18), strict=True)
    }
    counts = {code: rng.poisson(20 * weeks[kind]) for code, kind in planted.items()}
    times = pd.date_range("2020-02-03", periods=168, freq="h", name="time")
    pd.DataFrame(counts, times).melt(
        var_name="zone", value_name="count", ignore_index=False
    ).to_csv(tmp_path / "counts.csv")
    names = {"H": "residential", "A": "activity", "D": "other uses"}
    study = {
        "counts": "counts.csv",
        "zones": {"path": iris, "columns": {"id": "DCOMIRIS"}},
        "reference": {"path": iris, "columns": {"label": "TYP_IRIS"}, "labels": names},
    }
    paris = built(tmp_path, {"attendance": study})
    found = dict(paris.rows("select zone_id, label from marts.attendance_zones"))
    assert found == {code: names[kind] for code, kind in planted.items()}
    assert paris.rows("""
        select label, zones, ratio from marts.attendance_overlaps
        where class_id = 2 order by label""") == [
        ("activity", pytest.approx(88), pytest.approx(992 / 188)),
        ("residential", pytest.approx(100), pytest.approx(100 / 188 * 992 / 861)),
    ]
