"""What the page's maps share."""

from dataclasses import replace

import numpy as np

from cityprint.app import maps
from cityprint.app.data import column, query

SIZE_PX = (620, 560)
COLUMNS = (3, 2)


def track(network: str) -> maps.Layer:
    """The lines to within a pixel, without the long hops of trains that pass stations by."""
    segments = query(
        """
        with merged as (
            select st_linemerge(st_collect(list(geom))) as geom from marts.rail_segments
            where network = $network and geom is not null and not passes_station
        )
        select st_asgeojson(st_simplify(geom, (st_ymax(geom) - st_ymin(geom)) / 1000)) as shape
        from merged""",
        network=network,
    )
    # With no positions of its own, the map fits what is drawn on top.
    return replace(maps.lines(segments.rows, "#C8C8C8", 1), positions=[])


def framed(layer: maps.Layer) -> maps.Layer:
    """One night train to a far country must not shrink the rest of the map."""
    if not layer.positions:
        return layer
    low, high = np.quantile(layer.positions, (0.25, 0.75), axis=0)
    reach = 1.5 * (high - low).max()
    return replace(layer, positions=np.clip(layer.positions, low - reach, high + reach).tolist())


def dot_px(network: str) -> float:
    """A radius at which the network's stations stay apart."""
    (stations,) = column(
        "select stations from marts.rail_networks where network = $network", network=network
    )
    return float(min(max(85 / stations**0.5, 1.6), 5))
