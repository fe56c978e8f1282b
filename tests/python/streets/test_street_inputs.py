"""What is refused, and what `cityprint init` makes of the files."""

import gzip
import json

import pytest
import yaml

from cityprint.errors import InputError
from cityprint.sample import sample_study
from cityprint.sample.streets import EXTRACT
from cityprint.streets import extracts
from cityprint.study.drafting import draft_study
from tests.python.streets.maps import Map
from tests.python.support import DATA, built, loaded, needs_real_data


@pytest.fixture
def plan():
    plan = Map()
    plan.town("a", (10, 50), "Ayton")
    plan.grid(2)
    return plan


@pytest.fixture
def extract():
    return sample_study().parent / EXTRACT


def refusal(folder, streets):
    with pytest.raises(InputError) as caught:
        loaded(folder, {"name": "Test", "streets": streets})
    return str(caught.value)


@pytest.mark.parametrize("share", [0, 0.001, 0.3, 0.9, 0.9999])
def test_a_truncated_pbf_is_named(tmp_path, extract, share):
    content = extract.read_bytes()
    (tmp_path / "cut.osm.pbf").write_bytes(content[: int(share * len(content))])
    message = refusal(tmp_path, {"osm": "cut.osm.pbf"})
    assert "cut.osm.pbf" in message
    assert "cut short" in message or "empty" in message


@pytest.mark.parametrize(("name", "pack"), [("cut.osm", bytes), ("cut.osm.gz", gzip.compress)])
def test_truncated_xml_is_named(tmp_path, plan, name, pack):
    plan.save(tmp_path)
    (tmp_path / name).write_bytes(pack((tmp_path / "map.osm").read_bytes())[:-40])
    message = refusal(tmp_path, {"osm": name})
    assert "cut.osm" in message
    assert "cut short" in message


def test_an_absent_admin_level_lists_those_present(tmp_path, extract):
    message = refusal(tmp_path, {"osm": extract, "cities": {"admin_level": 6}})
    assert "no boundary of admin_level 6" in message
    assert "8 (36)" in message


@pytest.mark.parametrize(
    ("kind", "coordinates"), [("Point", [10, 50]), ("LineString", [[10, 50], [11, 50]])]
)
def test_a_boundary_without_area_is_refused_by_name(tmp_path, plan, kind, coordinates):
    plan.town("b", (11, 50), "Beeton")
    plan.towns[-1]["geometry"] = {"type": kind, "coordinates": coordinates}
    assert f"`Beeton` is a {kind.lower()}" in refusal(tmp_path, plan.save(tmp_path))


def test_two_populations_for_one_city_are_refused(tmp_path, plan):
    (tmp_path / "people.csv").write_text("id,population\na,10\na,12\n")
    message = refusal(tmp_path, plan.save(tmp_path) | {"indicators": "people.csv"})
    assert "gives the id `a` both `10.0` and `12.0`" in message


def test_a_misspelt_metric_gets_a_suggestion(tmp_path, plan):
    message = refusal(tmp_path, plan.save(tmp_path) | {"features": ["circuitry"]})
    assert "Did you mean `circuity`?" in message


def test_boundaries_with_swapped_coordinates_do_not_give_empty_towns(tmp_path, plan):
    (ring,) = plan.towns[0]["geometry"]["coordinates"]
    ring[:] = [(lat, lon) for lon, lat in ring]
    with pytest.raises(InputError, match=r"do not meet.*swapped"):
        built(tmp_path, {"name": "T", "streets": plan.save(tmp_path)}, "+int_streets__city_edges")


def test_overlapping_extracts_count_each_object_once(tmp_path, plan):
    plan.save(tmp_path)
    (tmp_path / "map.osm").rename(tmp_path / "first.osm")
    plan.way((5, 5), (6, 6))
    plan.save(tmp_path)
    both = loaded(tmp_path, {"name": "Test", "streets": {"osm": "*.osm"}})
    assert both.value("select count(*) from raw.street_osm_ways") == 5
    assert both.value("select count(*) from raw.street_osm_lines") == 5
    # The first extract's 4 ways and 12 nodes.
    assert both.rows("select rows from raw.load_notes where problem like '%more than once%'") == [
        (16,)
    ]


def test_a_large_extract_is_read_in_parts_to_the_same_rows(tmp_path, extract, monkeypatch):
    def tables(folder):
        folder.mkdir()
        raw = loaded(folder, {"name": "Test", "streets": {"osm": extract}})
        return [raw.rows(f"from raw.{table} order by 1") for table in extracts.TABLES]

    whole = tables(tmp_path / "whole")
    monkeypatch.setattr(extracts, "HELD_WHOLE_BYTES", 0)
    monkeypatch.setattr(extracts, "WAYS_PER_BATCH", 100)
    assert all(whole)
    assert tables(tmp_path / "parts") == whole


def test_init_picks_the_extracts_level_unless_boundaries_are_given(tmp_path, plan, extract):
    assert yaml.safe_load(draft_study([extract]))["streets"]["cities"] == {"admin_level": 8}

    plan.save(tmp_path)
    towns = tmp_path / "towns.geojson"
    assert yaml.safe_load(draft_study([extract, towns]))["streets"]["cities"]["path"] == str(towns)
    assert "cities" not in yaml.safe_load(draft_study([tmp_path / "map.osm"]))["streets"]
    assert "streets" not in yaml.safe_load(draft_study([towns]))


def test_init_names_a_statistical_offices_columns(tmp_path, plan, extract):
    plan.towns[0]["properties"] = {"NM_MUN": "Ayton", "CD_MUN": "1", "AREA_KM2": 3}
    plan.save(tmp_path)
    draft = draft_study([tmp_path / "towns.geojson", extract])
    assert json.dumps({"id": "CD_MUN", "name": "NM_MUN"}) in draft


@needs_real_data
def test_init_finds_the_columns_of_brazils_populations(extract):
    table = DATA / "streets/sao-paulo-ibge/populacao-por-municipio-2020.csv"
    columns = yaml.safe_load(draft_study([extract, table]))["streets"]["indicators"]["columns"]
    assert columns == {"id": "city_ibge_code", "population": "estimated_population"}
