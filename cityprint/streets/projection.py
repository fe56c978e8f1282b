"""Two-dimensional pictures of the cities, by PCA and by Isomap.

Both are fitted on the fitted cities alone, and then place every city.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree, shortest_path
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from cityprint.standardise import standardise
from cityprint.streets.space import Space

Matrix = NDArray[np.float64]

# Isomap is cubic in the cities that it is fitted on. Beyond this many, it takes an even spread.
MAX_LANDMARKS = 2_000

_NOISE = 1e-10

SCHEMA = pa.schema(
    {
        "method": pa.string(),
        "explained_variance": pa.list_(pa.float64()),
        "city_ids": pa.list_(pa.string()),
        "x": pa.list_(pa.float64()),
        "y": pa.list_(pa.float64()),
    }
)


def project(space: Space, settings: Mapping[str, Any]) -> pa.Table:
    if not space.city_ids:
        return SCHEMA.empty_table()
    results = {
        "pca": pca(space.fitted, space.points),
        "isomap": isomap(space.fitted, space.points, settings["isomap_neighbours"]),
    }
    rows = []
    for method, (positions, explained) in results.items():
        x, y = (_signed(axis, space) for axis in positions.T)
        about = {"method": method, "explained_variance": explained, "city_ids": space.city_ids}
        rows.append(about | {"x": x, "y": y})
    return pa.Table.from_pylist(rows, SCHEMA)


def pca(fitted: Matrix, points: Matrix) -> tuple[Matrix, Matrix]:
    """The points' positions, and each axis's share of the variance. `fitted` is centred."""
    axes, _, shares = _top_two(fitted.T @ fitted)
    return points @ axes, shares


def isomap(fitted: Matrix, points: Matrix, neighbours: int) -> tuple[Matrix, Matrix]:
    """Classical scaling of distances along the graph of nearest neighbours."""
    landmarks = fitted[np.linspace(0, len(fitted) - 1, min(len(fitted), MAX_LANDMARKS), dtype=int)]
    neighbours = min(neighbours, len(landmarks) - 1)
    geodesics = _geodesics(landmarks, neighbours)
    gram = -0.5 * geodesics**2
    means = gram.mean(axis=0)
    axes, values, shares = _top_two(gram - means - means[:, None] + means.mean())
    scaled = axes / np.sqrt(np.where(values > 0, values, 1))

    # A point enters the graph at its nearest landmarks; a landmark finds its own distances so.
    entries = zip(*KDTree(landmarks).query(points, range(1, neighbours + 1)), strict=True)
    positions = [
        (-0.5 * (geodesics[near] + gaps[:, None]).min(axis=0) ** 2 - means) @ scaled
        for gaps, near in entries
    ]
    return np.array(positions), shares


def _geodesics(points: Matrix, neighbours: int) -> Matrix:
    # scipy reads a zero as no edge, so coinciding points are set a hair apart.
    distances = np.maximum(cdist(points, points), _NOISE**2)
    np.fill_diagonal(distances, np.inf)
    is_edge = np.zeros(distances.shape, bool)
    nearest = np.argsort(distances, axis=1, kind="stable")[:, :neighbours]
    np.put_along_axis(is_edge, nearest, True, axis=1)

    count, part = connected_components(is_edge, directed=False)
    if count > 1:
        # Links within a part all cost less than any between, so the tree adds just count − 1.
        a, b = minimum_spanning_tree(np.where(part == part[:, None], 1, 1 + distances)).nonzero()
        is_edge[a, b] |= part[a] != part[b]
    return shortest_path(csr_array(np.where(is_edge, distances, 0)), directed=False)


def _top_two(symmetric: Matrix) -> tuple[Matrix, Matrix, Matrix]:
    """Eigenvectors, eigenvalues and their shares. An axis that does not exist is all zeros."""
    values, vectors = np.linalg.eigh(symmetric)
    values = np.where(values > _NOISE * values[-1], values, 0)
    top = np.append(values[::-1], 0)[:2]
    axes = np.pad(vectors[:, ::-1], ((0, 0), (0, 1)))[:, :2] * (top > 0)
    return axes, top, top / values.sum()


def _signed(axis: Matrix, space: Space) -> Matrix:
    """An axis grows with node_count or, failing that, with the first metric that it follows."""
    sizes = standardise(space.node_counts[space.is_fitted])
    trends = axis[space.is_fitted] @ np.column_stack([sizes, space.fitted]) / len(sizes)
    return axis * next((np.sign(trend) for trend in trends if abs(trend) > _NOISE), 1)
