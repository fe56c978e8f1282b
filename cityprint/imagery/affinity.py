"""Spectral clusters of areas that a classifier confuses, and a drawing of their graph."""

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist
from threadpoolctl import threadpool_limits

from cityprint import clusters

Square = NDArray[np.float64]

_LAYOUT_ROUNDS = 200
# The weakest link is this many times as long as the strongest.
_LONGEST_LINK = 5
_SCHEMA = pa.schema(
    {
        "level": pa.string(),
        "k": pa.int32(),
        "modularity": pa.float64(),
        "is_chosen": pa.bool_(),
        "areas": pa.list_(pa.string()),
        "clusters": pa.list_(pa.int32()),
        "xs": pa.list_(pa.float64()),
        "ys": pa.list_(pa.float64()),
    }
)


def cluster_areas(links: pa.Table, settings: dict[str, Any]) -> pa.Table:
    """One row per level and k, for the areas that have a link."""
    rows = []
    for level in links["level"].unique().to_pylist():
        own = links.filter(links["level"].to_numpy() == level)
        ends = np.array([own["area_a"].to_numpy(), own["area_b"].to_numpy()])
        names, (first, second) = np.unique(ends, return_inverse=True)
        affinity = np.zeros((len(names), len(names)))
        affinity[first, second] = affinity[second, first] = own["affinity"].to_numpy()
        wanted = min(settings["k"] or 1, len(names))
        ks = sorted({wanted, *range(1, min(settings["max_k"], len(names) - 1) + 1)})
        # Ties between eigenvectors are settled by rounding, which must not vary with the cores.
        with threadpool_limits(1):
            labelings = spectral_clusters(affinity, ks)
            xs, ys = layout(affinity).T
        scores = {k: modularity(affinity, labels) for k, labels in labelings.items()}
        best = wanted if settings["k"] else max(scores, key=lambda k: round(scores[k], 12))
        rows += [
            {"level": level, "k": k, "modularity": scores[k], "is_chosen": k == best}
            | {"areas": names, "clusters": (labels + 1).tolist(), "xs": xs, "ys": ys}
            for k, labels in labelings.items()
        ]
    return pa.Table.from_pylist(rows, _SCHEMA)


def spectral_clusters(affinity: Square, ks: list[int]) -> dict[int, NDArray[np.int64]]:
    """Shi and Malik's normalised cut: k-means on the first k eigenvectors of the random walk."""
    root_degrees = np.sqrt(affinity.sum(axis=1))
    _, vectors = np.linalg.eigh(affinity / np.outer(root_degrees, root_degrees))
    embedding = vectors[:, ::-1] / root_degrees[:, None]
    return {
        k: clusters.sweep(embedding[:, :k], [k])[0].labels if k > 1 else np.zeros(len(vectors), int)
        for k in ks
    }


def modularity(affinity: Square, labels: NDArray[np.int64]) -> float:
    """The share of affinity inside clusters, less the share that chance would put there."""
    shares = affinity / affinity.sum()
    by_chance = np.square(np.bincount(labels, shares.sum(axis=1))).sum()
    return float(shares.sum(where=labels[:, None] == labels) - by_chance)


def layout(affinity: Square) -> NDArray[np.float64]:
    """Positions whose distances follow the graph's, by stress majorisation from classical MDS."""
    strength = np.sqrt(affinity / affinity.max())
    lengths = np.where(affinity > 0, 1 / (strength + (1 - strength) / _LONGEST_LINK), 0)
    wanted = shortest_path(lengths, directed=False)
    wanted[np.isinf(wanted)] = wanted[np.isfinite(wanted)].max() + 1

    count = len(wanted)
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-centring @ wanted**2 @ centring / 2)
    points = vectors[:, :-3:-1] * np.sqrt(values[:-3:-1].clip(0))
    # Areas that start on one spot, or on one line, would never leave it.
    points += np.random.default_rng(0).normal(scale=0.01, size=points.shape)
    weights = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    inverse = np.linalg.inv(_laplacian(weights) + 1 / count)
    for _ in range(_LAYOUT_ROUNDS):
        pulls = weights * wanted / np.maximum(cdist(points, points), 1e-9)
        points = inverse @ (_laplacian(pulls) @ points)
    return points


def _laplacian(weights: Square) -> Square:
    return np.diag(weights.sum(axis=1)) - weights
