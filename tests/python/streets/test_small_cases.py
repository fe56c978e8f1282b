"""One hand-made extract, with a town for each case."""

import math
import shutil

import pytest
from pyproj import Geod

from cityprint.errors import InputError
from cityprint.streets import cities, city_graph
from tests.python.streets.maps import METRES_PER_STEP, Map
from tests.python.support import built

NAMES = ["Ħ'Attard", 'a"; drop table x; --', "{{ 1/0 }}", "<b>x</b>", "=1+1"]
FAR_PLACES = {"pacific": (-160, 21), "meridian": (180, -17), "arctic": (25, 70)}
RING = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]


def drawn():
    plan = Map()
    plan.town("overlap", (1, 0))
    plan.way((0, 0), (1, 0), (2, 0))
    plan.way((0, 0), (1, 0))
    plan.town("gap", (2, 0))
    plan.way((0, 0), (1, 0), None, (3, 0), (4, 0))
    plan.town("loop", (3, 0))
    plan.way(*RING)
    plan.way((0, 0), (-20, 0))
    plan.town("roundabout", (4, 0))
    plan.way(*RING, junction="roundabout")
    plan.way((0, 0), (-1, 0))
    plan.way((1, 1), (2, 1))
    plan.town("empty", (5, 0), name="twin")
    plan.town("border", (6, 0), name="twin")
    plan.way((0, 0), (10, 0))
    plan.way((0, 5), (11, 5))
    for city_id, origin in FAR_PLACES.items():
        plan.town(city_id, origin)
        plan.way((-2, 0), (1, 0), (2, 0))
    for side, name in enumerate(NAMES, 2):
        plan.town(f"00{side}", (10 + side, 0), name)
        plan.grid(side)
    plan.ways[-1][1]["name"] = NAMES[1]
    return plan


def study(folder, plan, **keys):
    rows = "".join(f"{side};{side}.000;{side},5\n" for side in range(2, 8))
    (folder / "people.csv").write_text(f"ID;Population;Income\n{rows}")
    keys |= {"indicators": "people.csv", "min_core_nodes": 10}
    return {"name": "Cases", "streets": plan.save(folder) | keys}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    return built(folder, study(folder, drawn()))


def features(warehouse, city_id):
    return warehouse.frame("from marts.street_features where city_id = ?", city_id).iloc[0]


def lengths(warehouse, city_id):
    query = "select length_m from marts.street_edges where city_id = ? order by 1"
    return warehouse.column(query, city_id)


def test_overlapping_ways_make_no_three_way_junction(cases):
    town = features(cases, "overlap")
    assert (town.three_way_share, town.intersections_per_km2) == (0, 0)
    assert town.diameter_m == pytest.approx(2 * METRES_PER_STEP, abs=0.01)


def test_no_edge_spans_a_missing_node(cases):
    assert lengths(cases, "gap") == [111.2] * 4
    assert features(cases, "gap").component_count == 2
    assert cases.column("select rows from marts.data_quality where problem like '%lacks%'") == [1]


def test_a_lone_loop_has_no_circuity_or_entropy(cases):
    assert cases.rows("""
        select node_count, loop_share, circuity, orientation_entropy, degree_entropy, mean_path_m
        from marts.street_features where city_id = 'loop'""") == [(1, 1, None, None, None, None)]


def test_an_untagged_roundabout_is_one_way_and_nothing_else_is(cases):
    one_way = cases.rows("select city_id, length_m from marts.street_edges where is_one_way")
    assert one_way == [("roundabout", 222.39)] * 2


def test_a_town_without_roads_gets_zeros_and_nulls(cases):
    assert cases.rows("""
        select node_count, edge_count, street_km, street_km_per_km2, mean_path_m, mean_degree,
            cluster, outlier_reason
        from marts.street_features join marts.street_clusters using (city_id)
        where city_id = 'empty'""") == [(0, 0, 0, 0, None, None, None, "no streets")]


def test_an_edge_may_end_on_the_boundary_but_not_beyond(cases):
    assert lengths(cases, "border") == [1111.95] * 2


@pytest.mark.parametrize("city_id", FAR_PLACES)
def test_lengths_and_areas_are_true_anywhere(cases, city_id):
    _, lat = FAR_PLACES[city_id]
    metres = 4 * METRES_PER_STEP * math.cos(math.radians(lat))
    assert lengths(cases, city_id) == pytest.approx([metres] * 2, abs=0.01)
    assert features(cases, city_id).circuity == pytest.approx(1, abs=1e-4)
    box = [0, 0.02, 0.02, 0], [lat - 0.01, lat - 0.01, lat + 0.01, lat + 0.01]
    area_m2, _ = Geod(ellps="WGS84").polygon_area_perimeter(*box)
    found = cases.value("select area_km2 from marts.street_cities where city_id = ?", city_id)
    assert found == pytest.approx(area_m2 / 1e6, rel=1e-6)


def test_a_grid_has_the_metrics_worked_out_by_hand(cases):
    town = features(cases, "003")
    assert (town.node_count, town.two_way_streets, town.edge_count) == (21, 24, 48)
    assert (town.dead_end_share, town.bridge_share) == pytest.approx((12 / 21, 12 / 24))
    assert (town.orientation_entropy, town.orientation_order) == pytest.approx((math.log(4), 1))
    assert (town.diameter_m, town.radius_m) == pytest.approx((6 * 111.2, 3 * 111.2))


def test_names_stay_text_and_ids_meet_without_their_zeros(cases):
    assert cases.rows(
        "select name, population from marts.street_cities where city_id like '00_' order by city_id"
    ) == [(name, 1000 * side) for side, name in enumerate(NAMES, 2)]
    assert cases.column("select distinct name from marts.street_edges where name is not null") == [
        NAMES[1]
    ]
    assert cases.column(
        "select value from marts.street_indicators where city_id = '002' order by 1"
    ) == [2.5, 2000]
    assert cases.column(
        "select example from marts.data_quality where problem like 'ids that%'"
    ) == ["7"]


def test_a_city_is_found_by_name_unless_two_share_it(cases):
    assert city_graph(cases.path, NAMES[0]).graph["city_id"] == "002"
    with pytest.raises(InputError, match="Give one of their ids: border, empty"):
        city_graph(cases.path, "twin")
    with pytest.raises(InputError, match="Did you mean `arctic`"):
        city_graph(cases.path, "artic")


def test_a_new_extract_or_network_measures_only_the_towns_that_changed(
    cases, tmp_path, monkeypatch
):
    measured, measure = [], cities._measured

    def watched(city, threads):
        measured.append(city.city_id)
        return measure(city, threads)

    monkeypatch.setattr(cities, "_measured", watched)
    shutil.copy(cases.path, tmp_path)
    plan = drawn()
    plan.origin = (6, 0)
    plan.way((0, 0), (0, -3), (3, -3))
    plan.way((0, 0), (-3, 0))
    again = built(tmp_path, study(tmp_path, plan, network="walk"), "+street_features")

    assert sorted(measured) == ["border", "roundabout"]
    assert features(again, "border").node_count == 4
    assert features(again, "roundabout").one_way_share == 0
    others = "from marts.street_features where city_id not in ('border', 'roundabout') order by 1"
    assert again.rows(others) == cases.rows(others)


def test_a_whole_extract_across_the_meridian_is_one_small_city(tmp_path):
    plan = Map()
    plan.origin = (180, 0)
    plan.way((-5, 0), (5, 0))
    plan.way((-5, 10), (5, 10))
    streets = {"osm": plan.save(tmp_path)["osm"]}
    whole = built(tmp_path, {"name": "Taveuni", "streets": streets}, "+tag:streets")
    assert whole.rows("select name, area_km2 from marts.street_cities") == [
        ("Taveuni", pytest.approx(1.1132 * 1.1057, rel=1e-3))
    ]
    assert whole.rows("from marts.street_clusters") == []
    problems = whole.column("select problem from intermediate.int_streets__quality")
    assert any("no projections or clusters" in problem for problem in problems)
