from pathlib import Path

import numpy as np
import pytest
import yaml

from cityprint.errors import InputError
from cityprint.imagery import describe
from tests.python.support import DATA, loaded, needs_real_data

IMAGES = "id,lon,lat\n007,1.5,50.5\nNA,1.6,50.6\n"
FEATURES = {"007": [0.5, 2.0], "NA": [-1.25, 1000.0]}


def load(folder, files, **keys):
    for name, text in ({"images.csv": IMAGES} | files).items():
        (folder / name).write_text(text)
    return loaded(folder, {"imagery": {"images": "images.csv"} | keys})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("columns.csv", "Unnamed: 0,ID,b,a,note\n0,007,2,0.5,x\n1,NA,1e3,-1.25,y\n"),
        ("commas.csv", "id;a;b\r\n007;0,5;2\r\nNA;-1,25;1.000,0\r\n007;0,5;2\r\n"),
        ("lists.csv", 'id,embedding\n007,"[0.5, 2]"\nNA,"[-1.25\n 1000. ]"\n'),
        ("lists.jsonl", '{"id": "007", "v": [0.5, 2]}\n{"id": "NA", "v": [-1.25, 1000]}\n'),
        ("array.npy", ""),
    ],
)
def test_features_are_read_in_every_layout(tmp_path, name, text):
    np.save(tmp_path / "array.npy", list(FEATURES.values()))
    db = load(tmp_path, {name: text} if text else {}, features=name)
    assert dict(db.rows("from raw.imagery_features")) == FEATURES


@pytest.mark.parametrize(
    ("files", "keys", "message"),
    [
        ({"images.csv": IMAGES + "NA,3,4\n"}, {}, "gives the id `NA` to rows that differ"),
        ({"images.csv": "id,lon,lat\na,,\n"}, {}, "No image of images.csv has a position"),
        ({"images.csv": "id,lon,lat\na,35.6,139.7\n"}, {}, "look swapped"),
        ({"images.csv": "id,lon,lat,file\na,1,2,lost.jpg\n"}, {}, "None of the photos.*lost.jpg"),
        ({}, {"features": "builtin"}, "made from photos, and images.csv names none"),
        ({}, {"features": "three.npy"}, "has 3 rows for 2 images"),
        ({}, {"features": "wide.npy"}, "8,193 features an image, and the limit is 8,192"),
        ({"p.csv": "price\n5\n"}, {"prices": "p.csv"}, "needs `lon` and `lat` columns, or an"),
        ({"c.csv": "id,lon,lat\nEly,1,2\n"}, {"cities": "c.csv"}, "`Ely` is a point"),
    ],
)
def test_unusable_input_is_refused_by_name(tmp_path, files, keys, message):
    np.save(tmp_path / "three.npy", np.ones((3, 2)))
    np.save(tmp_path / "wide.npy", np.ones((2, 8193)))
    with pytest.raises(InputError, match=message):
        load(tmp_path, files, **keys)


def drafted(raw, path):
    return yaml.safe_load("\n".join(describe.describe(raw, Path(path)).values())) or {}


def test_init_tells_listings_photos_and_other_tables_apart(raw, tmp_path):
    (tmp_path / "sales.csv").write_text("id,Sale price,Floor area,Longitude,Latitude\n1,9,4,1,2\n")
    (tmp_path / "census.csv").write_text("id,population,income\n1,900,40\n")
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos/a.JPG").touch()
    columns = drafted(raw, tmp_path / "sales.csv")["prices"]["columns"]
    assert columns == {"price": "Sale price", "area": "Floor area"}
    assert drafted(raw, tmp_path / "photos") == {"images": str(tmp_path / "photos")}
    assert drafted(raw, tmp_path / "census.csv") == {}


@needs_real_data
def test_init_finds_the_columns_of_real_tables(raw):
    london = drafted(raw, DATA / "imagery/london_msls/photos.csv")
    assert london.keys() == {"images"}
    assert london["images"]["columns"] == {"id": "key", "file": "path", "neighbourhood": "borough"}
    world = drafted(raw, DATA / "imagery/geochain/class_shares_wide.csv")
    assert world["images"]["columns"] == {"id": "key", "city": "city"}
    assert world["attributes"]["columns"] == {"id": "key"}
