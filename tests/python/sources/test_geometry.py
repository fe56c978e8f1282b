import json
import zipfile

import geopandas
import pyproj
import pytest
import shapely

from cityprint.errors import InputError
from cityprint.sources import geometry
from cityprint.sources.source import Source
from cityprint.sources.table import Table

PARIS = shapely.box(2.3, 48.8, 2.4, 48.9)


def read(raw, path, kind=geometry.polygons, **options):
    table = Table(raw, Source(path=str(path), **options), ["id"], ["name", *geometry.POSITION])
    rows = raw.rows(f"select st_aswkb({kind(table)}) from {table.view}")
    return [shapely.from_wkb(shape) for (shape,) in rows]


def geojson(tmp_path, shape):
    feature = {"type": "Feature", "properties": {"id": "a"}, "geometry": shape.__geo_interface__}
    path = tmp_path / "shapes.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": [feature]}))
    return path


def area_km2(shape):
    return abs(pyproj.Geod(ellps="WGS84").geometry_area_perimeter(shape)[0]) / 1e6


@pytest.mark.parametrize("name", ["z.gpkg", "z.geojson", "z.shp", "z.zip", "z.parquet"])
@pytest.mark.parametrize("crs", [2154, 4326])
def test_every_format_arrives_in_wgs84_longitude_first(raw, tmp_path, name, crs):
    frame = geopandas.GeoDataFrame({"ID": ["007"]}, geometry=[PARIS], crs=4326).to_crs(crs)
    if name == "z.parquet":
        frame.to_parquet(tmp_path / name)
    elif name == "z.zip":
        frame.to_file(tmp_path / "z.shp")
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            for suffix in ("shp", "shx", "dbf", "prj"):
                archive.write(tmp_path / f"z.{suffix}", f"folder/z.{suffix}")
    else:
        frame.to_file(tmp_path / name)
    (shape,) = read(raw, tmp_path / name)
    assert shape.bounds == pytest.approx(PARIS.bounds, abs=1e-7)


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (shapely.Polygon(shapely.box(5, 5, 6, 6).exterior, [shapely.box(0, 0, 3, 3).exterior]), 10),
        (shapely.MultiPolygon([shapely.box(0, 0, 2, 2), shapely.box(1, 1, 3, 3)]), 7),
        (shapely.Polygon([(0, 0), (2, 2), (2, 0), (0, 2)]), 2),
    ],
    ids=["mainland as a hole in an islet", "overlapping parts", "bow tie"],
)
def test_repair_keeps_all_land(raw, tmp_path, shape, area):
    (repaired,) = read(raw, geojson(tmp_path, shape))
    assert repaired.is_valid
    assert repaired.area == pytest.approx(area)
    assert list(raw.notes.values()) == [(1, "a")]


@pytest.mark.parametrize("east", [-179.9, 180.1])
def test_a_polygon_across_the_180th_meridian_is_split(raw, tmp_path, east):
    ring = [(179.9, -17), (east, -17), (east, -16.9), (179.9, -16.9)]
    (shape,) = read(raw, geojson(tmp_path, shapely.Polygon(ring)))
    assert shape.contains(shapely.MultiPoint([(179.95, -16.95), (-179.95, -16.95)]))
    assert sum(map(area_km2, shape.geoms)) == pytest.approx(
        area_km2(shapely.box(0, -17, 0.2, -16.9)), rel=1e-4
    )


@pytest.mark.parametrize("shape", [shapely.Point(2, 48), shapely.LineString([(2, 48), (3, 49)])])
def test_a_boundary_without_area_is_refused_by_name(raw, tmp_path, shape):
    with pytest.raises(InputError, match=f"`a` is a {shape.geom_type.lower()}"):
        read(raw, geojson(tmp_path, shape))


def test_positions_from_columns(raw, tmp_path):
    path = tmp_path / "p.csv"
    path.write_text("id;Latitude;Longitude\na;48,853;2,349\nb;;\nc;0;0\n")
    assert read(raw, path, geometry.points) == [shapely.Point(2.349, 48.853), None, None]


def test_swapped_and_projected_positions_are_named(raw, tmp_path):
    path = tmp_path / "p.csv"
    path.write_text("id,lon,lat\nSeoul,37.56,126.97\n")
    with pytest.raises(InputError, match=r"Seoul.*swapped"):
        read(raw, path, geometry.points)
    path.write_text("id,lon,lat\na,700000,6600000\n")
    with pytest.raises(InputError, match="not degrees"):
        read(raw, path, geometry.points)
    with pytest.raises(InputError, match="`EPSG:999999` is unknown"):
        read(raw, path, geometry.points, crs="999999")
    # Lambert-93 is defined by this false origin.
    assert read(raw, path, geometry.points, crs="2154")[0].coords[0] == pytest.approx((3, 46.5))
