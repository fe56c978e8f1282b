"""The two trees that cityprint builds. Rows go in; scipy's linkage matrix comes out."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist

# Up to this much work, scipy has finished before compiled kernels could be loaded.
_SMALL_WORK = 1e9
# What scipy spends on a pair besides its distance, counted in columns.
_WORK_PER_PAIR = 100


def upgma(rows: ArrayLike) -> NDArray[np.float64]:
    """Average linkage on 1 − Pearson's r between rows, none of which may be constant."""
    table = np.asarray(rows)
    if len(table) < 2:
        return np.empty((0, 4))
    _require_finite(table)
    if len(flat := np.flatnonzero((table == table[:, :1]).all(axis=1))):
        raise ValueError(f"row {flat[0]} is constant, so it has no correlation with the others")
    # Between centred unit vectors, 1 − r is half the squared distance.
    units = table.astype(np.float64, order="C")
    units -= units.mean(axis=1, keepdims=True)
    units /= np.linalg.norm(units, axis=1, keepdims=True)
    if _is_small(units):
        return linkage(pdist(units, "sqeuclidean") / 2, "average")
    return _merge_all(units, is_ward=False)


def ward(rows: ArrayLike) -> NDArray[np.float64]:
    """Ward's minimum-variance linkage on Euclidean distance."""
    table = np.asarray(rows)
    if len(table) < 2:
        return np.empty((0, 4))
    _require_finite(table)
    if _is_small(table):
        return linkage(pdist(table.astype(np.float64, order="C")), "ward")
    return _merge_all(table, is_ward=True)


def _require_finite(table: NDArray[np.floating]) -> None:
    if len(broken := np.flatnonzero(~np.isfinite(table).all(axis=1))):
        raise ValueError(f"row {broken[0]} holds a missing or infinite value")


def _is_small(table: NDArray[np.floating]) -> bool:
    count, columns = table.shape
    return count**2 * (columns + _WORK_PER_PAIR) <= _SMALL_WORK


def _merge_all(table: NDArray[np.floating], *, is_ward: bool) -> NDArray[np.float64]:
    # Imported here, so that small inputs never wait for numba.
    from cityprint.hierarchy.merging import merge_all

    return merge_all(table, is_ward=is_ward)
