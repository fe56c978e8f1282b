import json
import shutil

import numpy as np
import osmnx as ox
import pandas as pd
import pytest
import shapely
from pyproj import Geod
from sklearn.decomposition import PCA
from sklearn.manifold import Isomap
from sklearn.preprocessing import scale

from benchmarks.peers import osmnx_streets
from cityprint import budget, build
from cityprint.standardise import standardise
from cityprint.streets import city_graph, graph_metrics
from cityprint.streets.projection import isomap, pca
from cityprint.warehouse.connection import connect_draft
from tests.python.streets.maps import Map
from tests.python.support import DATA, STUDIES, built, needs_real_data

pytestmark = needs_real_data

STREETS = DATA / "streets"
# Each extract lies within 0.3 degrees of its centre.
EXTRACTS = {
    "beatty/beatty.osm": (-116.76, 36.91),
    "helsinki/Helsinki.osm.pbf": (24.94, 60.17),
    "krems/krems.osm.gz": (15.6, 48.41),
    "monaco/monaco.osm.pbf": (7.42, 43.74),
    "west-oakland/West-Oakland.osm.bz2": (-122.3, 37.81),
}


@pytest.fixture(scope="module")
def malta(tmp_path_factory):
    folder = tmp_path_factory.mktemp("malta")
    return built(folder, STUDIES / "malta.yml", "+street_features +street_nodes +street_edges")


@pytest.fixture(scope="module")
def councils(malta):
    query = "from marts.street_features join marts.street_cities using (city_id, name)"
    return malta.frame(query).set_index("city_id")


@pytest.fixture(scope="module")
def reference():
    path = STREETS / "malta-2018/reference.csv"
    return pd.read_csv(path, dtype={"city_id": str}, index_col="city_id")


@pytest.fixture(scope="module")
def others(tmp_path_factory):
    folder = tmp_path_factory.mktemp("others")
    rows = [
        f"('{file.split('/')[0]}', st_buffer(st_point({lon}, {lat}), 0.5))"
        for file, (lon, lat) in EXTRACTS.items()
    ]
    cities = {"sql": f"from (values {', '.join(rows)}) t(id, geom)"}
    streets = {"osm": [STREETS / file for file in EXTRACTS], "cities": cities}
    return built(folder, {"name": "Others", "streets": streets}, "+street_features +street_edges")


def test_maltas_councils_match_the_reference(councils, reference):
    assert (len(councils), councils["population"].count()) == (68, 63)
    expected = reference.drop(columns="name")
    found = councils.loc[expected.index, expected.columns].astype(float)
    assert found["population"].isna().equals(expected["population"].isna())
    is_off = (found - expected).abs().fillna(0) > np.maximum(0.02 * expected.abs(), 0.005)
    assert found.drop(columns="population").notna().all(axis=None)
    # Both hold a road tagged motor_vehicle=private, which OSMnx keeps.
    assert sorted(councils["name"][is_off.index[is_off.any(axis=1)]]) == ["Iż-Żejtun", "Raħal Ġdid"]


def test_maltas_areas_are_those_of_pyosmiums_polygons(councils):
    outlines = osmnx_streets.boundaries(STREETS / "malta-2018/malta-latest.osm.pbf", ["7", "8"])
    geod = Geod(ellps="WGS84")
    expected = {
        str(city_id): geod.geometry_area_perimeter(shapely.orient_polygons(outline))[0] / 1e6
        for city_id, outline in outlines
    }
    assert councils["area_km2"].to_dict() == pytest.approx(expected, rel=1e-6)


def test_projections_follow_population_as_scikit_learns_of_the_reference_do(councils, reference):
    five = ["two_way_streets", "degree_entropy", "assortativity", "planar_density"]
    five += ["global_clustering"]
    points = standardise(councils.loc[reference.index, five].to_numpy(float))
    for (ours, _), model in ((pca(points, points), PCA()), (isomap(points, points, 5), Isomap())):
        theirs = model.fit_transform(scale(reference[five]))
        found, expected = (
            abs(reference["population"].corr(pd.Series(positions[:, 0], reference.index)))
            for positions in (ours, theirs)
        )
        assert found == pytest.approx(expected, abs=0.01)


def test_a_council_goes_out_to_osmnx_and_back(malta, councils):
    graph = city_graph(malta.path, "Valletta")
    stored = councils.loc[graph.graph["city_id"]]
    for found in (graph_metrics(graph), osmnx_streets.metrics(graph, stored["area_km2"])):
        assert len(found) == 37
        assert found == pytest.approx(stored[list(found)].to_dict(), rel=1e-6)
    core = osmnx_streets.measured_core(graph)
    for node, expected in core.nodes(data=True):
        assert graph.nodes[node] == pytest.approx(expected)
    for u, v, betweenness in core.edges(data="betweenness"):
        assert graph.edges[u, v, 0]["betweenness"] == pytest.approx(betweenness)
    edges = ox.graph_to_gdfs(graph, nodes=False)
    drawn_m = edges.to_crs(edges.estimate_utm_crs()).length
    assert drawn_m.to_numpy() == pytest.approx(edges["length"].to_numpy(), rel=0.005, abs=0.01)


def test_xml_compressed_and_clipped_extracts_build(others):
    # The junctions that each SOURCE.md counts, by rules that ignore access and direction.
    counted = {"beatty": 131, "helsinki": 169, "krems": 347, "monaco": 1330, "west-oakland": 28}
    # OSMnx's filter lists what is no road, and does not know Helsinki's `highway=trail`.
    found = dict(
        others.rows("""
        select city_id, count(distinct node)
        from (select *, unnest([from_node, to_node]) as node from marts.street_edges)
        where highway <> 'trail' group by 1""")
    )
    assert found == pytest.approx(counted, rel=0.1)


@pytest.mark.parametrize("file", ["beatty/beatty.osm", "west-oakland/West-Oakland.osm.bz2"])
def test_every_metric_equals_that_of_osmnxs_own_graph(others, tmp_path, file):
    osmnx_streets.roads_as_xml(STREETS / file, tmp_path / "roads.osm")
    graph = osmnx_streets.drive_graph(tmp_path / "roads.osm")
    query = "from marts.street_features join marts.street_cities using (city_id) where city_id = ?"
    stored = others.frame(query, file.split("/")[0]).iloc[0]
    expected = osmnx_streets.metrics(graph, stored["area_km2"])
    assert stored[list(expected)].to_dict() == pytest.approx(expected, rel=1e-4)
    assert graph_metrics(graph, stored["area_km2"]) == pytest.approx(expected, rel=1e-4)


def test_a_citys_walk_network_keeps_every_edge_in_little_memory_and_disk(tmp_path, monkeypatch):
    def without_spilling(draft):
        return connect_draft(draft).execute("set max_temp_directory_size = '100MB'")

    monkeypatch.setenv(budget.MEMORY, "1GB")
    monkeypatch.setattr(build, "connect_draft", without_spilling)
    streets = {"osm": STREETS / "porto/porto_portugal.osm.pbf", "network": "walk"}
    porto = built(tmp_path, {"name": "Porto", "streets": streets}, "+int_streets__city_edges")
    keys = "select way_id, piece_number, is_reversed from intermediate.int_streets__{} order by all"
    assert porto.rows(keys.format("city_edges")) == porto.rows(keys.format("edges")) != []


def test_a_rebuild_reuses_the_room_of_the_tables_that_it_replaces(tmp_path):
    sizes = []
    for name in ("first.osm.pbf", "renamed.osm.pbf"):
        shutil.copy(STREETS / "porto/porto_portugal.osm.pbf", tmp_path / name)
        porto = built(tmp_path, {"name": "Porto", "streets": {"osm": name}}, "+int_streets__edges")
        sizes.append(porto.path.stat().st_size)
    assert sizes[1] < 1.25 * sizes[0]


def test_boundaries_that_do_not_close_are_left_out(tmp_path):
    streets = {"osm": STREETS / "monaco/monaco.osm.pbf", "cities": {"admin_level": 8}}
    monaco = built(tmp_path, {"name": "M", "streets": streets}, "+int_streets__osm_boundaries")
    found = dict(monaco.rows("select name, geom from intermediate.int_streets__osm_boundaries"))
    assert len(found) == 11
    closed = {name for name, geom in found.items() if geom}
    assert closed == {"Monaco", "Beausoleil", "Cap-d'Ail", "La Turbie"}


def test_sao_paulos_municipalities_keep_their_land_and_people(tmp_path):
    plan, folder = Map(), STREETS / "sao-paulo-ibge"
    plan.origin = (-46.63, -23.55)
    plan.grid(3)
    streets = plan.save(tmp_path) | {
        "cities": folder / "geojs-35-mun.json",
        "indicators": {
            "path": folder / "populacao-por-municipio-2020.csv",
            "columns": {"id": "city_ibge_code", "population": "estimated_population"},
        },
    }
    state = built(tmp_path, {"name": "São Paulo", "streets": streets}, "+street_features")
    assert state.rows("select count(*), sum(population) from marts.street_cities") == [
        (645, 46_289_333)
    ]
    assert state.column("select name from marts.street_features where node_count > 0") == [
        "São Paulo"
    ]
    expected = {}
    for feature in json.loads(streets["cities"].read_bytes())["features"]:
        rings = [shapely.Polygon(ring) for ring in feature["geometry"]["coordinates"]]
        areas = [abs(Geod(ellps="WGS84").geometry_area_perimeter(ring)[0]) for ring in rings]
        signs = [-1 if rings[0].contains_properly(ring) else 1 for ring in rings]
        expected[feature["properties"]["id"]] = np.dot(areas, signs) / 1e6
    found = dict(state.rows("select city_id, area_km2 from marts.street_cities"))
    assert found == pytest.approx(expected, rel=1e-6)
