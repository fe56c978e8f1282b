"""The two trees that cityprint builds."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.cluster.hierarchy import linkage


def upgma(rows: ArrayLike) -> NDArray[np.float64]:
    """Average linkage on 1 − Pearson's r between rows."""
    rows = np.asarray(rows)
    return linkage(rows, "average", "correlation") if len(rows) > 1 else np.empty((0, 4))


def ward(rows: ArrayLike) -> NDArray[np.float64]:
    """Ward's minimum-variance linkage on Euclidean distance."""
    rows = np.asarray(rows)
    return linkage(rows, "ward") if len(rows) > 1 else np.empty((0, 4))
