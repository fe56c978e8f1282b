"""The Ward tree of all images, with each node's exemplars and the cut that the marts use."""

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cityprint import clusters
from cityprint.hierarchy import cut, leaf_order, ward
from cityprint.imagery.folds import Integers
from cityprint.imagery.matrix import Matrix, side_by_side, standardise_in_place

_SILHOUETTE_SAMPLE = 1000
# float32 picks this many of a large node's images, and float64 ranks them.
_SHORTLIST = 32
_SCHEMA = pa.schema(
    {
        "node": pa.int32(),
        "parent": pa.int32(),
        "height": pa.float64(),
        "images": pa.int32(),
        "first_leaf": pa.int32(),
        "exemplars": pa.list_(pa.string()),
        "cluster": pa.int32(),
    }
)


def type_tree(
    image_ids: pa.ChunkedArray, features: Matrix, kind: str | None, settings: dict[str, Any]
) -> pa.Table:
    """One row per node, numbered as scipy does. `cluster` is set at the top of each type."""
    count = len(features)
    if not count:
        return _SCHEMA.empty_table()
    # Attributes come in different units, unless they are all shares.
    if kind == "attributes" and (features.min() < 0 or features.max() > 1):
        standardise_in_place(features)
    tree = ward(features)
    children, order = tree[:, :2].astype(np.int64), leaf_order(tree)
    sizes = np.concatenate([np.ones(count), tree[:, 3]]).astype(np.int64)
    heights = np.concatenate([np.zeros(count), tree[:, 2]])
    parents = np.full(len(sizes), -1)
    parents[children] = np.arange(count, len(sizes))[:, None]
    firsts = np.concatenate([np.argsort(order), np.zeros(count - 1, np.int64)])
    for node, (left, right) in enumerate(children.tolist(), count):
        firsts[node] = min(firsts[left], firsts[right])

    k = min(
        settings["k"] or best_k(features, tree, settings["max_k"], settings["max_share"]), count
    )
    nodes, undone = np.arange(len(sizes)), len(sizes) + 1 - k
    is_type = (nodes < undone) & ((parents >= undone) | (parents < 0))
    labels = cut(tree, clusters=k)[order[firsts]]
    nearest = exemplars(features, order, firsts, sizes, heights, settings["exemplars"])
    offsets = np.cumsum([0, *map(len, nearest)], dtype=np.int32)
    named = image_ids.take(np.concatenate(nearest)).combine_chunks()
    columns = [
        *(nodes, pa.array(parents, mask=parents < 0), heights, sizes, firsts),
        pa.ListArray.from_arrays(offsets, named),
        pa.array(labels, mask=~is_type),
    ]
    return pa.table(columns, _SCHEMA.names).cast(_SCHEMA)


def best_k(features: Matrix, tree: NDArray[np.float64], max_k: int, max_share: float) -> int:
    """The cut with the best silhouette on a seeded sample. Equal images are never parted.

    Peeling off a few odd photos scores well and says little, so cuts whose largest type holds
    over `max_share` of the images come last.
    """
    rows = np.random.default_rng(0).permutation(len(features))[:_SILHOUETTE_SAMPLE]
    most = min(max_k, int(np.count_nonzero(tree[:, 2])) + 1, len(features) - 1)
    cuts = {
        k: np.unique(cut(tree, clusters=k)[rows], return_inverse=True)[1]
        for k in range(2, most + 1)
    }
    cuts = {k: labels for k, labels in cuts.items() if labels.any()}
    if not cuts:
        return 1
    scores = clusters.score(features[rows].astype(np.float64), list(cuts.values()))
    merits = [(np.bincount(s.labels).max() <= max_share * len(rows), s.silhouette) for s in scores]
    return list(cuts)[merits.index(max(merits))]


def exemplars(
    features: Matrix,
    order: Integers,
    firsts: Integers,
    sizes: Integers,
    heights: NDArray[np.float64],
    count: int,
) -> list[Integers]:
    """For each node, the rows nearest its centroid, nearest first."""
    # In leaf order, every node is one slice.
    leaves = features[order]
    leaves -= features.mean(axis=0, dtype=np.float64).astype(np.float32)
    half_squares = np.einsum("ij,ij->i", leaves, leaves) / 2
    nearest = [np.sort(order[at : at + min(n, count)]) for at, n in zip(firsts, sizes, strict=True)]

    def rank(nodes: Integers) -> None:
        for node in nodes:
            span = slice(firsts[node], firsts[node] + sizes[node])
            members, rows = leaves[span], order[span]
            if len(rows) > _SHORTLIST:
                centre = np.full(len(rows), 1 / len(rows), np.float32) @ members
                rough = half_squares[span] - members @ centre
                shortlist = np.argpartition(rough, _SHORTLIST)[:_SHORTLIST]
                members, rows = members[shortlist], rows[shortlist]
            else:
                centre = members.mean(axis=0, dtype=np.float64)
            gaps = np.subtract(members, centre, dtype=np.float64)
            nearest[node] = rows[np.lexsort((rows, np.einsum("ij,ij->i", gaps, gaps)))[:count]]

    # Two images, or any number of equal ones, are all equally near their centre.
    side_by_side(rank, np.array_split(np.flatnonzero((sizes > 2) & (heights > 0)), 64))
    return nearest
