"""`sql` and `export`, read back by tools that know nothing of cityprint."""

import csv
import io
import json

import geopandas
import pyarrow.parquet
import pyogrio
import pytest

from cityprint.cli import main
from cityprint.warehouse.connection import connect

NAMES = ["Ħ'Attard", 'a"; drop table x; --', "{{ 1/0 }}", "<b>x</b>", "=1+1", "@cmd", "-x"]


@pytest.fixture
def db(tmp_path):
    path = tmp_path / 'l\'été "2".duckdb'
    with connect(path) as con:
        con.execute("create schema marts; create table marts.nothing (id varchar)")
        con.execute(
            "create table marts.towns as select unnest(?) as name, -1.5 as change, [1, 2] as list,"
            " st_makeenvelope(14, 35, 15, 36) as geom",
            [NAMES],
        )
        con.execute("create table marts.photos as select 1.5 lon, 60.5 lat, 'x'::blob jpeg")
        con.execute("create table marts.scores as select 2 as k, true as is_chosen")
    return str(path)


@pytest.mark.parametrize("form", ["parquet", "geojson", "gpkg"])
def test_geometry_arrives_with_its_crs(db, tmp_path, form):
    assert main(["export", "--to", str(tmp_path / "out"), "--format", form, "--db", db]) == 0
    assert sorted(f.stem for f in (tmp_path / "out").iterdir()) == ["photos", "scores", "towns"]
    read = geopandas.read_parquet if form == "parquet" else pyogrio.read_dataframe
    towns = read(tmp_path / f"out/towns.{form}")
    assert list(towns["name"]) == NAMES
    assert towns.crs.equals("EPSG:4326", ignore_axis_order=True)
    assert list(towns.total_bounds) == [14, 35, 15, 36]
    assert list(read(tmp_path / f"out/photos.{form}").total_bounds) == [1.5, 60.5] * 2
    if form == "parquet":
        assert b"geo" in pyarrow.parquet.read_metadata(tmp_path / "out/towns.parquet").metadata


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(db, tmp_path, capfd):
    assert main(["export", "towns", "--to", str(tmp_path), "--format", "csv", "--db", db]) == 0
    text = (tmp_path / "towns.csv").read_text(encoding="utf-8")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["name"] for row in rows] == [*NAMES[:4], "'=1+1", "'@cmd", "'-x"]
    assert (rows[0]["change"], rows[0]["geom"][:7]) == ("-1.5", "POLYGON")
    capfd.readouterr()
    assert main(["sql", "from towns", "--format", "csv", "--db", db]) == 0
    assert capfd.readouterr().out == text


def test_sql_prints_json_and_tables(db, capfd):
    query = "select name, st_area(geom) as area from marts.towns"
    assert main(["sql", query, "--format", "json", "--db", db]) == 0
    assert json.loads(capfd.readouterr().out) == [{"name": name, "area": 1} for name in NAMES]
    assert main(["sql", query, "--db", db]) == 0
    assert "Ħ'Attard" in capfd.readouterr().out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["sql", "drop table marts.towns"], "read-only"),
        (["sql", "selec 1"], "syntax error"),
        (["export", "town", "--to", "out"], "Did you mean `towns`"),
    ],
)
def test_mistakes_exit_with_2(db, capfd, command, message):
    assert main([*command, "--db", db]) == 2
    assert message in capfd.readouterr().err
