"""What needs no network: named attributes, histogram features and a thumbnail."""

from io import BytesIO
from typing import Any

import numpy as np
import PIL
import pyarrow as pa
from numpy.typing import NDArray
from PIL import Image

from cityprint.arrays import to_lists
from cityprint.imagery.photos.decoding import decode

ATTRIBUTES = ("sky", "greenery", "hue", "saturation", "brightness", "entropy", "edge_density")
THUMBNAIL_PX = 160

_SIDE = 96
_GRID = 3
_HUES, _SHADES, _GREYS, _ORIENTATIONS = 12, 2, 4, 8
_COLOUR_BINS = _HUES * _SHADES + _GREYS
WIDTH = _GRID**2 * (_COLOUR_BINS + _ORIENTATIONS + 1)

# Below this saturation or brightness, a pixel's hue is noise.
_COLOURLESS = 0.15
_EDGE_STEP = 0.1
_CELL_OF_LINE = np.arange(_SIDE) * _GRID // _SIDE
_CELLS = _CELL_OF_LINE[:, None] * _GRID + _CELL_OF_LINE
_HUE_VECTORS = np.exp(2j * np.pi * np.arange(256) / 255)
_NUMBERS = np.dtype([("attributes", "<f8", len(ATTRIBUTES)), ("features", "<f4", WIDTH)])


class Pixels:
    title = "Measuring photos"
    fingerprint = f"pillow {PIL.__version__}, numpy {np.__version__}"

    def __call__(self, photos: list[bytes], threads: int) -> list[bytes | None]:
        decoded = (decode(content, THUMBNAIL_PX) for content in photos)
        return [None if photo is None else _record(photo) for photo in decoded]

    def columns(self, records: list[bytes]) -> dict[str, Any]:
        size = _NUMBERS.itemsize
        numbers = np.frombuffer(b"".join(record[:size] for record in records), _NUMBERS)
        named = zip(ATTRIBUTES, numbers["attributes"].T, strict=True)
        return {name: pa.array(values, mask=np.isnan(values)) for name, values in named} | {
            "features": to_lists(numbers["features"]),
            "thumbnail": [record[size:] for record in records],
        }


def _record(photo: Image.Image) -> bytes:
    numbers = np.array(measure(photo), _NUMBERS)
    photo.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX), Image.Resampling.BILINEAR)
    photo.info.clear()  # or a JPEG's comment would be published with the thumbnail
    photo.save(thumbnail := BytesIO(), "JPEG", quality=75)
    return numbers.tobytes() + thumbnail.getvalue()


def measure(photo: Image.Image) -> tuple[list[float], NDArray[np.float64]]:
    """The attributes in the order of ATTRIBUTES, and the features."""
    small = photo.resize((_SIDE, _SIDE), Image.Resampling.BOX)
    red, green, blue = (np.asarray(band, np.int16) for band in small.split())
    hue, saturation, value = (np.asarray(band) for band in small.convert("HSV").split())
    grey = np.asarray(small.convert("L"))
    down, across = np.gradient(grey / 255)
    step = 2 * np.sqrt(down**2 + across**2)
    is_colourful = np.minimum(saturation, value) >= _COLOURLESS * 255

    is_blue = (blue > red + 10) & (blue >= green - 5) & (value >= 110)
    is_cloud = (saturation < _COLOURLESS * 255) & (value >= 170)
    # Sky reaches the top of the picture, and a roofline ends it.
    is_open = np.logical_and.accumulate(is_blue | is_cloud, axis=0)
    is_green = (green > blue + 10) & (green >= red) & (2 * green - red - blue > 20)
    weights = np.bincount(hue.ravel(), (saturation * is_colourful).ravel(), 256)
    mean_hue = np.degrees(np.angle((weights * _HUE_VECTORS).sum())).round(6) % 360
    shares = np.bincount(grey.ravel()) / grey.size
    shares = shares[shares > 0]
    attributes = [
        is_open.mean(),
        is_green.mean(),
        mean_hue if is_colourful.any() else np.nan,
        saturation.mean() / 255,
        value.mean() / 255,
        (shares * np.log2(1 / shares)).sum(),
        (step > _EDGE_STEP).mean(),
    ]

    # Bins are centred on pure red, and on level and upright lines, where many pixels fall.
    hue_bin = np.rint(hue * (_HUES / 255)).astype(int) % _HUES
    colour = np.where(
        is_colourful,
        _GREYS + hue_bin * _SHADES + value // (256 // _SHADES),
        value // (256 // _GREYS),
    )
    angle = np.rint(np.arctan2(down, across) * (_ORIENTATIONS / np.pi)).astype(int) % _ORIENTATIONS
    gradient = np.where(step > _EDGE_STEP / 2, angle, _ORIENTATIONS)
    histograms = [_by_cell(colour, _COLOUR_BINS), _by_cell(gradient, _ORIENTATIONS + 1)]
    return attributes, np.concatenate(histograms)


def _by_cell(bins: NDArray[np.integer], count: int) -> NDArray[np.float64]:
    """Square roots of shares, between which Euclidean distance is Hellinger's."""
    counts = np.bincount((_CELLS * count + bins).ravel(), minlength=_GRID**2 * count)
    return np.sqrt(counts * (_GRID / _SIDE) ** 2)
