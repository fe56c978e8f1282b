"""Measuring many cities: one row each, reused for as long as its graph and our code stand."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cityprint import fingerprints, progress
from cityprint.streets.graph import StreetGraph
from cityprint.streets.measures import measure
from cityprint.workers import run_tasks

# From here on, one city's path metrics keep several cores busy.
LARGE_NODE_COUNT = 5_000

_FLOATS = pa.list_(pa.float64())
SCHEMA = pa.schema(
    {
        "city_id": pa.string(),
        "input_hash": pa.string(),
        "metrics": pa.map_(pa.string(), pa.float64()),
        "bearing_counts": pa.list_(pa.int64()),
        "node_ids": pa.list_(pa.int64()),
        "is_core": pa.list_(pa.bool_()),
        "betweenness": _FLOATS,
        "closeness": _FLOATS,
        "eccentricity_m": _FLOATS,
        "edge_betweenness": _FLOATS,
    }
)


class City(NamedTuple):
    city_id: str
    input_hash: str
    node_ids: NDArray[np.int64]
    graph: StreetGraph


def measure_cities(areas: pa.Table, edges: pa.Table, previous: pa.Table | None) -> pa.Table:
    """`areas` has a row per city and `edges` a row per edge, both sorted by city."""
    rows = {}
    if previous is not None and previous.column_names == SCHEMA.names:
        hashes = previous["input_hash"].to_pylist()
        rows = {input_hash: previous.slice(i, 1) for i, input_hash in enumerate(hashes)}
    cities = list(_cities(areas, edges))
    due = [city for city in cities if city.input_hash not in rows]
    work = [city.graph.node_count**2 + LARGE_NODE_COUNT**2 // 100 for city in due]
    with progress.task(f"Measuring {len(due):,} of {len(cities):,} cities", sum(work)) as advance:
        results = run_tasks(_measured, due, is_large=_is_large)
        for city, amount, row in zip(due, work, results, strict=True):
            rows[city.input_hash] = row
            advance(amount)
    return pa.concat_tables(
        [SCHEMA.empty_table(), *(rows[city.input_hash].cast(SCHEMA) for city in cities)]
    )


def _is_large(city: City) -> bool:
    return city.graph.node_count >= LARGE_NODE_COUNT


def _cities(areas: pa.Table, edges: pa.Table) -> Iterator[City]:
    counted = edges["city_id"].value_counts()
    edge_counts = dict(zip(*(field.to_pylist() for field in counted.flatten()), strict=True))
    start = 0
    for area in areas.to_pylist():
        count = edge_counts.get(area["city_id"], 0)
        yield _city(area["city_id"], area["area_km2"], edges.slice(start, count))
        start += count


def _city(city_id: str, area_km2: float | None, edges: pa.Table) -> City:
    def at_ends(name: str) -> np.ndarray:
        return np.concatenate([edges[f"{end}_{name}"].to_numpy() for end in ("from", "to")])

    node_ids, first, numbers = np.unique(at_ends("node"), return_index=True, return_inverse=True)
    tails, heads = np.split(numbers, 2)
    arrays = (
        at_ends("lon")[first],
        at_ends("lat")[first],
        tails,
        heads,
        edges["length_cm"].to_numpy(),
        edges["is_one_way"].to_numpy(),
    )
    content = [hashlib.sha256(array.data).hexdigest() for array in (node_ids, *arrays)]
    input_hash = fingerprints.of_values(fingerprints.of_package(), city_id, area_km2, content)
    return City(city_id, input_hash, node_ids, StreetGraph(*arrays, area_km2))


def _measured(city: City, threads: int) -> pa.Table:
    metrics, routes, bearing_counts = measure(city.graph, threads)
    arrays = {"bearing_counts": bearing_counts, "node_ids": city.node_ids, **routes._asdict()}
    # from_pandas turns NaN into NULL.
    lists = {
        name: pa.ListArray.from_arrays([0, len(array)], pa.array(array, from_pandas=True))
        for name, array in arrays.items()
    }
    about = {"city_id": [city.city_id], "input_hash": [city.input_hash], "metrics": [metrics]}
    return pa.table(about | lists, SCHEMA)
