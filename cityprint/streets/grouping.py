"""Groups of cities: the KMeans sweep with its test on the map, and the Ward tree."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cityprint import clusters
from cityprint.errors import InputError
from cityprint.hierarchy import leaf_order, ward
from cityprint.streets.space import Space

# Besides the chosen k, the best few by silhouette keep each city's cluster.
CANDIDATES = 3

SWEEP_SCHEMA = pa.schema(
    {
        "k": pa.int32(),
        "silhouette": pa.float64(),
        "dunn": pa.float64(),
        "is_separated": pa.bool_(),
        "is_chosen": pa.bool_(),
        "city_ids": pa.list_(pa.string()),
        "clusters": pa.list_(pa.int32()),
        "silhouettes": pa.list_(pa.float64()),
        "borders": pa.int32(),
        "same_cluster_share": pa.float64(),
        "expected_share": pa.float64(),
        "p_value": pa.float64(),
    }
)
TREE_SCHEMA = pa.schema(
    {
        "node": pa.int32(),
        "parent": pa.int32(),
        "height": pa.float64(),
        "cities": pa.int32(),
        "position": pa.float64(),
        "city_id": pa.string(),
    }
)


def sweep(space: Space, borders: pa.Table, settings: Mapping[str, Any]) -> pa.Table:
    if not space.city_ids:
        return SWEEP_SCHEMA.empty_table()
    count, asked = len(space.fitted), settings["k"]
    ks = clusters.k_grid(count, is_full=settings["sweep"] == "full")
    if asked and asked < count:
        ks = sorted({*ks, asked})
    found = clusters.sweep(space.fitted, ks, settings["seed"])
    rule = settings["min_dunn"], settings["max_k_share"]
    chosen = asked or clusters.choose(found, *rule).k
    if chosen not in [clustering.k for clustering in found]:
        raise InputError(
            f"`streets.k` is {asked}, but the {count} fitted cities make at most {found[-1].k} "
            "clusters. Lower it, or leave it out."
        )
    best = [c.k for c in sorted(found, key=lambda c: -c.silhouette)[:CANDIDATES]]
    rows = []
    for clustering in found:
        row = {
            "k": clustering.k,
            "silhouette": clustering.silhouette,
            "dunn": clustering.dunn,
            "is_separated": clusters.is_separated(clustering, *rule),
            "is_chosen": clustering.k == chosen,
        }
        if clustering.k in (chosen, *best):
            row |= _members(space, clustering)
        if clustering.k == chosen:
            pairs = _numbered(borders, space.fitted_ids)
            row |= neighbour_test(
                clustering.labels, pairs, settings["permutations"], settings["seed"]
            )
        rows.append(row)
    return pa.Table.from_pylist(rows, SWEEP_SCHEMA)


def neighbour_test(
    labels: NDArray[np.int64], pairs: NDArray[np.int64], permutations: int, seed: int
) -> dict[str, Any]:
    """Whether bordering cities share a cluster more often than with the labels shuffled."""
    if len(pairs) == 0:
        return {}
    rng, (a, b) = np.random.default_rng(seed), pairs.T
    shared = np.count_nonzero(labels[a] == labels[b])
    shuffles = (rng.permutation(labels) for _ in range(permutations))
    as_high = sum(np.count_nonzero(shuffled[a] == shuffled[b]) >= shared for shuffled in shuffles)
    sizes = np.bincount(labels)
    return {
        "borders": len(pairs),
        "same_cluster_share": shared / len(pairs),
        "expected_share": sizes @ (sizes - 1) / (len(labels) * (len(labels) - 1)),
        "p_value": (as_high + 1) / (permutations + 1),
    }


def tree(space: Space) -> pa.Table:
    """The leaves, numbered from 0 in the order of their ids, and then each merge."""
    if not space.city_ids:
        return TREE_SCHEMA.empty_table()
    merges = ward(space.fitted)
    nodes: list[dict[str, Any]] = [
        {"height": 0, "cities": 1, "position": position + 1, "city_id": city_id}
        for city_id, position in zip(space.fitted_ids, np.argsort(leaf_order(merges)), strict=True)
    ]
    for left, right, height, size in merges:
        children = nodes[int(left)], nodes[int(right)]
        for child in children:
            child["parent"] = len(nodes)
        position = sum(child["position"] for child in children) / 2
        nodes.append({"height": height, "cities": int(size), "position": position})
    return pa.Table.from_pylist([row | {"node": i} for i, row in enumerate(nodes)], TREE_SCHEMA)


def _members(space: Space, clustering: clusters.Clustering) -> dict[str, Any]:
    """A city that was left out of the fit joins the nearest centre, and has no silhouette."""
    centres = clusters.centres_of(space.fitted, clustering.labels)
    labels = clusters.nearest_centre(space.points, centres)
    labels[space.is_fitted] = clustering.labels
    silhouettes = np.full(len(labels), None)
    silhouettes[space.is_fitted] = clustering.silhouettes
    return {"city_ids": space.city_ids, "clusters": labels + 1, "silhouettes": list(silhouettes)}


def _numbered(borders: pa.Table, city_ids: list[str]) -> NDArray[np.int64]:
    number = {city_id: i for i, city_id in enumerate(city_ids)}
    pairs = zip(borders["city_a"].to_pylist(), borders["city_b"].to_pylist(), strict=True)
    return np.array([(number[a], number[b]) for a, b in pairs if a in number and b in number])
