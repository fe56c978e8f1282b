"""Real timetables against reference figures from scipy and igraph."""

import re

import pytest
import yaml

from tests.python.support import DATA, STUDIES, built, needs_real_data

pytestmark = needs_real_data

RAIL = DATA / "rail"
# Each network's row in the reference: the data, and how its definition of a train starts.
REFERENCE = {
    "india_2015": ("india-2015", "train"),
    "india_2017": ("india-2017", "train"),
    "germany": ("db-fernverkehr-2019", "route"),
    "romania": ("romania-2026", "trip"),
    "germany_day": ("db-fernverkehr-2019", "trip"),
    "romania_routes": ("romania-2026", "route"),
    "spec_routes": ("gtfs-sample", "route"),
    "bart_routes": ("bart", "route"),
}
BY_ROUTE = {"train": "route", "modes": "all"}
OTHERS = {
    "germany_day": {"gtfs": RAIL / "db-fernverkehr-2019", "date": "2019-03-13"},
    "romania_routes": {"gtfs": RAIL / "romania-2026"} | BY_ROUTE,
    "spec_routes": {"gtfs": RAIL / "gtfs-sample"} | BY_ROUTE,
    "spec_day": {"gtfs": RAIL / "gtfs-sample", "modes": "all", "date": "2007-06-05"},
    "bart_routes": {"gtfs": RAIL / "bart"} | BY_ROUTE,
    "bart_day": {"gtfs": RAIL / "bart", "modes": "all", "date": "2009-03-11"},
    "nyc_routes": {"gtfs": RAIL / "nyc-subway"} | BY_ROUTE,
    "nyc_day": {"gtfs": RAIL / "nyc-subway", "date": "2018-09-12"},
}


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    text = (STUDIES / "railways.yml").read_text().replace("../data", str(DATA))
    study = yaml.safe_load(text)
    study["rail"] |= OTHERS
    return built(tmp_path_factory.mktemp("railways"), study)


def reference(data, train):
    """The row's cells in the tables of figures, of cross-checks and of busiest stations."""
    rows = re.findall(
        rf"^\| {data} \| {train}[^|]*\|(.*)\|$", (RAIL / "FIGURES.md").read_text(), re.M
    )
    figures, checks = (
        [float(cell.replace(",", "")) for cell in row.split("|")] for row in rows[:2]
    )
    busiest = re.findall(r"`(.+?)`[^;]*? ([\d,]+)(?:;| \(tie| $)", rows[2])
    return figures, checks, [(station, int(n.replace(",", ""))) for station, n in busiest]


def figures(db, network):
    return db.rows(
        """
        select trains, stations, station_pairs, mean_path, diameter, weighted_clustering, clustering
        from marts.rail_networks where network = ?""",
        network,
    )[0]


@pytest.mark.parametrize("network", REFERENCE)
def test_figures(db, network):
    expected, checks, busiest = reference(*REFERENCE[network])
    assert figures(db, network) == pytest.approx(expected, abs=1e-4)
    (found,) = db.rows(
        """
        select
            sum(trains), sum(strength) / 2,
            (select max(trains) from marts.rail_links where network = $1),
            max(component), count_if(component = 1), count_if(degree < 2),
            avg(weighted_clustering) filter (degree > 1), avg(clustering) filter (degree > 1)
        from marts.rail_stations where network = $1""",
        network,
    )
    assert found == pytest.approx(checks, abs=1e-4)
    assert busiest == db.rows(
        """
        select station_id, trains from marts.rail_stations
        where network = ? order by trains desc, station_id limit 5""",
        network,
    )


@pytest.mark.parametrize(("network", "data"), [("spec_day", "gtfs-sample"), ("bart_day", "bart")])
def test_frequencies_change_only_the_weights(db, network, data):
    """The reference counts a template trip once."""
    trips, *shape, _, clustering = reference(data, "trip")[0]
    trains, *found, _, found_clustering = figures(db, network)
    assert [*found, found_clustering] == pytest.approx([*shape, clustering], abs=1e-4)
    assert trips == db.value("select count(*) from marts.rail_trains where network = ?", network)
    assert trains > trips


def test_new_yorks_passing_calls_are_no_stops(db):
    assert figures(db, "nyc_routes")[:3] == (22, 400, 11_463)
    assert figures(db, "nyc_day")[:3] == (6_831, 400, 10_834)


def test_nan_and_nil_are_stations_and_unplaced_ones_stay(db):
    found = db.rows("""
        select count_if(station_id in ('NAN', 'NIL')), count(geom), count(*)
        from marts.rail_stations where network like 'india%' group by network order by network""")
    assert found == [(2, 4_310, 4_344), (2, 7_639, 8_148)]


@pytest.mark.parametrize("network", ["india_2015", "india_2017", "germany", "romania"])
def test_communities_are_modular_and_more_compact_than_chance(db, network):
    found = db.rows(
        """
        select min(modularity), min(compactness) from marts.rail_partitions
        where network = ? and is_default""",
        network,
    )
    assert min(found[0]) > 0.15
