import struct
import zlib
from importlib.util import find_spec
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image

from cityprint.errors import InputError
from cityprint.imagery.photos import extraction, network, pixels
from tests.python.support import loaded

SKY, GRASS = (120, 170, 230), (40, 140, 50)

needs_vision = pytest.mark.skipif(
    not (find_spec("torch") and find_spec("transformers")), reason="the vision extra is absent"
)


def meadow(sky_rows=24):
    picture = Image.new("RGB", (128, 96), GRASS)
    picture.paste(SKY, (0, 0, 128, sky_rows))
    return picture


def save(path, picture, lon=(9, 30, 0), lat=(38, 45, 36), orientation=1):
    """A JPEG taken west of Greenwich and south of the equator."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    if lon:
        exif[ExifTags.IFD.GPSInfo] = {1: "S", 2: lat, 3: "W", 4: lon}
    path.parent.mkdir(exist_ok=True)
    picture.save(path, "JPEG", exif=exif, quality=95)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(extraction, "cache_folder", lambda name: tmp_path / "cache")


def test_attributes_of_a_picture_worked_out_by_hand():
    values, features = pixels.measure(meadow())
    named = dict(zip(pixels.ATTRIBUTES, values, strict=True))
    assert (named["sky"], named["greenery"]) == (0.25, 0.75)
    assert named["entropy"] == pytest.approx(-0.25 * np.log2(0.25) - 0.75 * np.log2(0.75))
    assert named["brightness"] == pytest.approx((0.25 * 230 + 0.75 * 140) / 255)
    assert named["edge_density"] == pytest.approx(2 / 96)
    assert np.square(features).sum() == pytest.approx(2 * 9)
    assert pixels.measure(meadow().rotate(180))[0][0] == 0


def test_a_folder_honours_exif_and_counts_what_it_cannot_read(tmp_path):
    folder = tmp_path / 'my "phötos"'
    save(folder / "upright.jpg", meadow())
    save(folder / "turned.JPG", meadow().rotate(90, expand=True), orientation=6)
    save(folder / "nowhere.jpg", meadow(), lon=None)
    save(folder / "cut.jpg", meadow())
    (folder / "cut.jpg").write_bytes((folder / "cut.jpg").read_bytes()[:-200])
    db = loaded(tmp_path, {"imagery": {"images": folder}})

    positions = dict(db.rows("select image_id, (lon, lat) from raw.imagery_images"))
    assert positions["upright.jpg"] == pytest.approx((-9.5, -38.76))
    assert positions["nowhere.jpg"] == (None, None)
    photos = db.rows("select image_id, sky, thumbnail from raw.imagery_photos order by 1")
    assert [image for image, *_ in photos] == ["turned.JPG", "upright.jpg"]
    for _, sky, thumbnail in photos:
        assert sky == pytest.approx(0.25, abs=0.02)
        assert Image.open(BytesIO(thumbnail)).size == (128, 96)
        assert not Image.open(BytesIO(thumbnail)).getexif()
    assert db.rows("select problem, rows, example from raw.load_notes") == [
        ("photos that cannot be read, set aside", 1, "cut.jpg")
    ]


def test_a_huge_image_is_refused_from_its_header(tmp_path):
    meadow().save(content := BytesIO(), "PNG")
    png = content.getvalue()
    header = b"IHDR" + struct.pack(">II", 60_000, 50_000) + png[24:29]
    huge = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    (tmp_path / "huge.png").write_bytes(huge)
    (tmp_path / "images.csv").write_text("id,lon,lat,file\na,1,2,huge.png\n")
    with pytest.raises(InputError, match=r"huge.png has 60,000 × 50,000 pixels.* 200 megapixels"):
        loaded(tmp_path, {"imagery": {"images": "images.csv"}})


@pytest.mark.usefixtures("own_cache")
@pytest.mark.parametrize("count", [1, 31, 32, 33, 65])
def test_each_content_is_extracted_once_and_no_remainder_is_lost(tmp_path, count):
    class Reversing:
        title = fingerprint = "reversing"

        def __call__(self, photos, threads):
            seen.extend(photos)
            return [photo[::-1] for photo in photos]

    seen, contents = [], [f"photo {n}".encode() for n in [*range(count), 0]]
    paths = [tmp_path / str(n) for n in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    for _ in range(2):
        assert list(extraction.extract(Reversing(), paths)) == [c[::-1] for c in contents]
    assert sorted(seen) == sorted(set(contents))


def test_without_the_extra_a_model_says_how_to_install_it(tmp_path, monkeypatch):
    def absent(name):
        raise network.PackageNotFoundError(name)

    monkeypatch.setattr(network, "version", absent)
    save(tmp_path / "photos/a.jpg", meadow())
    with pytest.raises(InputError, match=r"cityprint\[vision\]"):
        loaded(tmp_path, {"imagery": {"images": "photos", "features": "pretrained"}})


@needs_vision
@pytest.mark.usefixtures("own_cache")
def test_a_real_model_gives_what_transformers_itself_does(tmp_path):
    import torch
    from transformers import AutoImageProcessor, AutoModel

    for rows in (10, 40, 70):
        save(tmp_path / f"photos/{rows}.jpg", meadow(rows))
    name = "facebook/dinov2-small"
    db = loaded(tmp_path, {"imagery": {"images": "photos", "features": {"model": name}}})
    ours = np.array(db.column("select features from raw.imagery_features order by image_id"))

    photos = [Image.open(path) for path in sorted(tmp_path.glob("photos/*"))]
    with torch.inference_mode():
        inputs = AutoImageProcessor.from_pretrained(name)(photos, return_tensors="pt")
        expected = AutoModel.from_pretrained(name)(**inputs).pooler_output.numpy()
    assert ours.shape == (3, 384)
    assert ours == pytest.approx(expected, abs=1e-3)
