"""Z-scores, the one way in which every lens makes its measures comparable."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# A spread this far below the mean is rounding noise, which scaling would turn into a signal.
_NOISE = 1e-12


def standardise(values: ArrayLike, *, fit_rows: ArrayLike | None = None) -> NDArray[np.float64]:
    """Each column less its mean, over its population standard deviation.

    A constant column becomes 0, and so does a NaN, which puts it at the mean. With `fit_rows`
    (a mask or indices), the mean and deviation come from those rows alone.
    """
    columns = np.asarray(values, np.float64)
    fitted = columns if fit_rows is None else columns[np.asarray(fit_rows)]
    known = ~np.isnan(fitted)
    count = np.maximum(known.sum(axis=0), 1)
    mean = fitted.sum(axis=0, where=known) / count
    spread = np.sqrt(np.square(fitted - mean).sum(axis=0, where=known) / count)
    scores = columns - mean
    scores /= np.where(spread > _NOISE * np.abs(mean), spread, np.inf)
    return np.nan_to_num(scores, copy=False)
