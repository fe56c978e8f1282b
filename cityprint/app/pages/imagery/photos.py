"""What the views share: thumbnails, and the choice of a city for the map."""

from base64 import b64encode
from collections.abc import Mapping
from html import escape

import streamlit as st

from cityprint.app import maps, widgets
from cityprint.app.data import column, query

# A map draws a fixed sample of this many images.
MAP_POINTS = 8000

# Cities further apart than this are mere dots on one map.
_REGION_DEGREES = 2
_ALL = ""


def has_photos() -> bool:
    return bool(column("select image_id from marts.image_thumbnails limit 1"))


def gallery(captions: Mapping[str, str], height_px: int = 96) -> None:
    """The thumbnails of these images, where they have one."""
    found = query(
        "select image_id, thumbnail from marts.image_thumbnails where image_id in $ids",
        ids=list(captions),
    ).rows
    thumbnails = dict(zip(found["image_id"], found["thumbnail"], strict=True))
    figures = [
        f'<figure style="margin:0;width:min-content"><img alt="{escape(image)}" '
        f'title="{escape(image)}" style="height:{height_px}px;max-width:none;border-radius:4px" '
        f'src="data:image/jpeg;base64,{b64encode(thumbnails[image]).decode()}">'
        f'<figcaption style="font-size:12px">{escape(caption)}</figcaption></figure>'
        for image, caption in captions.items()
        if image in thumbnails
    ]
    if figures:
        st.html(f'<div style="display:flex;flex-wrap:wrap;gap:6px">{"".join(figures)}</div>')


def choose_city() -> str | None:
    """None stands for every city."""
    cities = column(
        "select area from marts.image_areas where level = 'city' order by images desc, area"
    )
    if len(cities) < 2:
        return None
    (span,) = column("select greatest(max(lon) - min(lon), max(lat) - min(lat)) from marts.images")
    options = {_ALL: "All cities"} | {city: city for city in sorted(cities)}
    default = cities[0] if span > _REGION_DEGREES else _ALL
    return widgets.choose("City on the map", options, "city", default) or None


def boundaries(city: str | None) -> list[maps.Layer]:
    """The layer beneath a map of images, where the study has polygons."""
    shapes = query(
        f"""
        select {maps.shape()} as shape from marts.image_areas
        where has_boundary and ($city is null or city = $city)
        order by level, images desc, area limit 500""",
        city=city,
    ).rows
    return [maps.areas(shapes)] if len(shapes) else []
