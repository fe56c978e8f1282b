"""The sample's imagery: drawn street scenes in four looks, and prices that follow the looks.

Most of a town's scenes have its look, and the rest a mix of its own. Each town also tints its
walls, so that a classifier has something to tell it from others by.
"""

import csv
import json
import math
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from cityprint.sample.region import LOOKS, TOWN_KM, TOWNS, Town

PHOTOS_PER_TOWN = 30
QUARTERS = ("South-west", "South-east", "North-west", "North-east")
# What a look, and a kind of home, add to the log of the price per square metre.
LOOK_PREMIUMS = {"brick": 0.0, "whitewash": 0.3, "towers": -0.3, "leafy": 0.55}
TYPE_PREMIUMS = {"flat": 0.0, "house": 0.25}

_WIDTH, _HEIGHT, _KERB = 128, 96, 76
_MAIN_LOOK_SHARE = 0.6

Colour = tuple[int, ...]


class _Style(NamedTuple):
    wall: Colour
    roof: Colour | None
    window: Colour
    heights: tuple[int, int]
    widths: tuple[int, int]
    trees: tuple[int, int]


_STYLES = {
    "brick": _Style((160, 72, 52), (70, 66, 72), (235, 228, 210), (36, 46), (20, 28), (0, 1)),
    "whitewash": _Style((232, 224, 200), (196, 104, 60), (50, 90, 150), (22, 32), (24, 34), (0, 1)),
    "towers": _Style((44, 96, 104), None, (150, 170, 160), (58, 74), (22, 32), (0, 0)),
    "leafy": _Style((196, 170, 120), (96, 66, 50), (80, 66, 56), (16, 24), (22, 30), (6, 8)),
}


def write(folder: Path) -> dict[str, Any]:
    """Write the files, and return the study section that names them."""
    (folder / "photos").mkdir()
    photos: list[tuple[Any, ...]] = [("id", "lon", "lat", "city", "file")]
    listings: list[tuple[Any, ...]] = [("lon", "lat", "price", "area", "type")]
    for town in TOWNS:
        # Twins share their mix and tint, and yet no photo: copies would leak between folds.
        rng, tint = Random(town.number), Random(town.seed).choices(range(-22, 23), k=3)
        for image_id, look in planted_looks(town):
            east, north = (rng.uniform(-0.45, 0.45) * TOWN_KM for _ in range(2))
            file = f"photos/{image_id}.jpg"
            _scene(_STYLES[look], tint, rng).save(folder / file, quality=85)
            photos.append(
                (image_id, *_position(town, east, north), QUARTERS[town.rail_region], file)
            )
            listings.append((*_position(town, east + 0.02, north), *_listing(look, rng)))
    for name, rows in (("photos.csv", photos), ("listings.csv", listings)):
        with (folder / name).open("w", newline="") as table:
            csv.writer(table).writerows(rows)
    (folder / "neighbourhoods.geojson").write_text(json.dumps(_boundaries()))
    return {
        "images": "photos.csv",
        "neighbourhoods": "neighbourhoods.geojson",
        "prices": "listings.csv",
    }


def planted_looks(town: Town) -> Iterator[tuple[str, str]]:
    """The id and the true look of each of the town's photos."""
    rng, main = Random(town.seed), round(_MAIN_LOOK_SHARE * PHOTOS_PER_TOWN)
    mix = [rng.random() ** 3 for _ in LOOKS]
    looks = [town.look] * main + rng.choices(LOOKS, mix, k=PHOTOS_PER_TOWN - main)
    return ((f"{town.name.lower()}-{number:02}", look) for number, look in enumerate(looks, 1))


def _position(town: Town, east: float, north: float) -> list[float]:
    return [round(degrees, 6) for degrees in town.position(east, north)]


def _listing(look: str, rng: Random) -> tuple[int, int, str]:
    kind, area = rng.choice(list(TYPE_PREMIUMS)), rng.randint(40, 160)
    premium = LOOK_PREMIUMS[look] + TYPE_PREMIUMS[kind] + rng.gauss(0, 0.15)
    return round(3000 * area * math.exp(premium)), area, kind


def _boundaries() -> dict[str, Any]:
    features = [
        {
            "type": "Feature",
            "properties": {"name": town.name},
            "geometry": {"type": "Polygon", "coordinates": [[*town.corners, town.corners[0]]]},
        }
        for town in TOWNS
    ]
    return {"type": "FeatureCollection", "features": features}


def _scene(style: _Style, tint: list[int], rng: Random) -> Image.Image:
    def varied(colour: Colour, spread: int) -> Colour:
        light = rng.randint(-spread, spread)
        return tuple(min(max(band + light, 0), 255) for band in colour)

    scene = Image.new("RGB", (_WIDTH, _HEIGHT), varied((140, 185, 232), 16))
    draw = ImageDraw.Draw(scene)
    wall = tuple(band + shift for band, shift in zip(style.wall, tint, strict=True))
    left = -rng.randint(0, 16)
    while left < _WIDTH:
        right, top = left + rng.randint(*style.widths), _KERB - rng.randint(*style.heights)
        draw.rectangle((left, top, right, _KERB), varied(wall, 14))
        if style.roof:
            ridge = (left + right) / 2, top - 8
            draw.polygon([(left - 1, top), ridge, (right + 1, top)], varied(style.roof, 12))
        for x in range(left + 4, right - 5, 8):
            for y in range(top + 4, _KERB - 7, 10):
                draw.rectangle((x, y, x + 3, y + 5), style.window)
        left = right + rng.randint(1, 4)
    draw.rectangle((0, _KERB, _WIDTH, _HEIGHT), varied((150, 148, 144), 8))
    draw.rectangle((0, _KERB + 5, _WIDTH, _HEIGHT), varied((90, 90, 94), 8))
    for x in range(-rng.randint(0, 20), _WIDTH, 24):
        draw.line((x, 89, x + 11, 89), (230, 230, 224))
    trees = rng.randint(*style.trees)
    for tree in range(trees):
        x, y = round((tree + rng.random()) * _WIDTH / trees), rng.randint(38, 54)
        radius = rng.randint(7, 11) + trees
        draw.rectangle((x - 1, y, x + 1, _KERB + 2), (84, 60, 40))
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), varied((62, 128, 56), 20))
    return scene
