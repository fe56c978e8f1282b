"""Maps drawn from the study's own geometry. They need no network until the basemap is on.

A layer takes a DataFrame whose `label` column is its tooltip, and whose `id` column, if it has
one, is what a click returns. Colours are one for all rows, or one per row.
"""

import html
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pydeck
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import Result

BASEMAP = "basemap"

Colours = str | Iterable[str]
Sizes = float | Iterable[float]

_DECIMALS = 5  # About a metre.
_WORLD_PX = 512


@dataclass(frozen=True)
class Layer:
    settings: dict[str, Any]
    positions: list[list[float]]


def shape(geom: str = "geom") -> str:
    """SQL for the `shape` column of areas and lines: GeoJSON without detail that no eye sees."""
    return f"st_asgeojson(st_simplifypreservetopology({geom}, sqrt(st_area({geom})) / 100))"


def areas(rows: pd.DataFrame, colours: Colours = "#EEEEEE", opacity: float = 0.8) -> Layer:
    """Polygons from the column `shape`."""
    records = [
        record | {"p": rings}
        for record, parts in zip(_records(rows, colours), _parts(rows, "Polygon"), strict=True)
        for rings in parts
    ]
    settings = {
        "@@type": "PolygonLayer",
        "getPolygon": "@@=p",
        "getFillColor": "@@=c",
        "getLineColor": [255, 255, 255],
        "lineWidthUnits": "pixels",
        "opacity": opacity,
    }
    return Layer(settings | {"data": records}, [at for record in records for at in record["p"][0]])


def lines(rows: pd.DataFrame, colours: Colours = palette.MAIN, width_px: Sizes = 1.5) -> Layer:
    """Lines from the column `shape`, later rows on top."""
    records = [
        record | {"p": path}
        for record, parts in zip(
            _records(rows, colours, width_px), _parts(rows, "LineString"), strict=True
        )
        for path in parts
    ]
    settings = {
        "@@type": "PathLayer",
        "getPath": "@@=p",
        "getColor": "@@=c",
        "getWidth": "@@=s",
        "widthUnits": "pixels",
    }
    return Layer(settings | {"data": records}, [at for record in records for at in record["p"]])


def points(rows: pd.DataFrame, colours: Colours = palette.MAIN, radius_px: Sizes = 4) -> Layer:
    """Dots from the columns `lon` and `lat`. Rows without a position are left out."""
    positions = rows[["lon", "lat"]].astype(float).round(_DECIMALS).to_numpy().tolist()
    records = [
        record | {"p": at}
        for record, at in zip(_records(rows, colours, radius_px), positions, strict=True)
        if not math.isnan(at[0])
    ]
    settings = {
        "@@type": "ScatterplotLayer",
        "getPosition": "@@=p",
        "getFillColor": "@@=c",
        "getRadius": "@@=s",
        "radiusUnits": "pixels",
    }
    return Layer(settings | {"data": records}, [record["p"] for record in records])


def figure(
    title: str,
    layers: Sequence[Layer],
    *results: Result,
    caption: str = "",
    legend: Mapping[Any, str] | None = None,
    size_px: tuple[int, int] = (480, 420),
    click_key: str | None = None,
) -> str | None:
    """A map that fits its layers into `size_px`. With `click_key`, returns the clicked `id`."""
    widgets.heading(title, caption)
    positions = np.array([at for layer in layers for at in layer.positions])
    if not len(positions):
        st.info("There are no positions to draw. Add coordinates or shapes to the study.")
        return None
    deck = _Deck(layers, _view(positions, *size_px))
    clicked = None
    if click_key:
        state = st.pydeck_chart(deck, height=size_px[1], key=click_key, on_select="rerun")
        chosen = [row for rows in state.selection.objects.values() for row in rows]
        clicked = chosen[0]["id"][1:] if chosen and "id" in chosen[0] else None
    else:
        st.pydeck_chart(deck, height=size_px[1])
    if legend:
        st.html(" &ensp;".join(_legend_entry(name, colour) for name, colour in legend.items()))
    widgets.offer(title, *results)
    return clicked


class _Deck(pydeck.Deck):
    """pydeck indents its JSON, which makes a large map several times heavier."""

    def __init__(self, layers: Sequence[Layer], view: dict[str, float]) -> None:
        super().__init__(map_provider=None, tooltip={"text": "{t}"})
        self.content: dict[str, Any] = {
            "initialViewState": view,
            "views": [{"@@type": "MapView", "controller": {"scrollZoom": False}}],
            "layers": [
                layer.settings | {"id": f"layer-{number}", "pickable": _has_tooltips(layer)}
                for number, layer in enumerate(layers)
            ],
        }
        # Streamlit fetches its own basemap unless it is given pydeck's word for none.
        if not st.session_state.get(BASEMAP):
            self.content["mapStyle"] = self.map_style

    def to_json(self) -> str:
        return json.dumps(self.content, separators=(",", ":"))


def _has_tooltips(layer: Layer) -> bool:
    return any("t" in record for record in layer.settings["data"][:1])


def _records(rows: pd.DataFrame, colours: Colours, sizes: Sizes = 0) -> list[dict[str, Any]]:
    each = [colours] * len(rows) if isinstance(colours, str) else list(colours)
    channels = {c: palette.rgb(c if isinstance(c, str) else palette.NEUTRAL) for c in set(each)}
    columns = {
        "c": [channels[colour] for colour in each],
        "s": np.broadcast_to(np.asarray(sizes, dtype=float), len(rows)).round(1).tolist(),
    }
    # deck.gl evaluates a string that starts with @@, so users' text gets a space before it.
    for field, name in (("t", "label"), ("id", "id")):
        if name in rows:
            columns[field] = [f" {text}" for text in rows[name].fillna("")]
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _parts(rows: pd.DataFrame, kind: str) -> list[list[Any]]:
    """Each row's coordinates, as a list of its parts of this kind."""
    document = "[" + ",".join(rows["shape"].astype(object).fillna("{}")) + "]"
    shapes = json.loads(document, parse_float=lambda text: round(float(text), _DECIMALS))
    return [
        {kind: [s.get("coordinates")], f"Multi{kind}": s.get("coordinates")}.get(s.get("type"), [])
        for s in shapes
    ]


def _view(positions: np.ndarray, width_px: int, height_px: int) -> dict[str, float]:
    """The Web Mercator centre and zoom at which the positions fill the map."""
    x = np.radians(positions[:, 0])
    y = np.arcsinh(np.tan(np.radians(positions[:, 1].clip(-85, 85))))
    span = max(np.ptp(x) / width_px, np.ptp(y) / height_px, 1e-7) * 1.1
    return {
        "longitude": math.degrees(x.min() + x.max()) / 2,
        "latitude": math.degrees(math.atan(math.sinh((y.min() + y.max()) / 2))),
        "zoom": math.log2(2 * math.pi / _WORLD_PX / span),
    }


def _legend_entry(name: object, colour: str) -> str:
    swatch = f'<span style="color:{colour}">■</span>'
    return f'<small style="white-space:nowrap">{swatch} {html.escape(str(name))}</small>'
