"""Reading a linkage matrix. One with no rows is the tree of a single item."""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, leaves_list


def cut(
    linkage: NDArray[np.float64], *, height: float | None = None, clusters: int | None = None
) -> NDArray[np.int64]:
    """Label the items after every merge up to `height`, or when `clusters` clusters are left.

    Labels run from 1 by falling size; equal sizes go by their first member.
    """
    if height is not None and clusters is None:
        merges = int(np.searchsorted(linkage[:, 2], height, side="right"))
    elif height is None and clusters is not None and clusters >= 1:
        merges = len(linkage) + 1 - clusters
    else:
        raise ValueError("cut takes either a height or a number of clusters, from 1")
    if len(linkage) == 0:
        return np.ones(1, np.int64)

    # Cutting by merge number gives exactly the clusters asked for, even among tied heights.
    by_number = linkage.copy()
    by_number[:, 2] = np.arange(1, len(linkage) + 1)
    groups = fcluster(by_number, merges, "distance")
    _, first, group, sizes = np.unique(
        groups, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[group] + 1


def leaf_order(linkage: NDArray[np.float64]) -> NDArray[np.int64]:
    """The items from left to right in the dendrogram."""
    if len(linkage) == 0:
        return np.zeros(1, np.int64)
    return leaves_list(linkage).astype(np.int64)
