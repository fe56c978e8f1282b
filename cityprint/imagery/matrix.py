"""The features as one float32 matrix, and how work on it shares the cores."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cityprint import budget
from cityprint.arrays import to_matrix
from cityprint.standardise import standardise

Matrix = NDArray[np.float32]
Item = TypeVar("Item")
Result = TypeVar("Result")

_ROWS_PER_BATCH = 2048
_COLUMNS_PER_BLOCK = 32


def feature_matrix(ids: pa.ChunkedArray, *relations: DuckDBPyRelation) -> Matrix:
    """The row of each of these distinct ids. Batches go straight to their place, unsorted."""
    places = {image: row for row, image in enumerate(ids.to_pylist())}
    matrix = np.zeros((len(ids), 0), np.float32)
    for relation in relations if places else ():
        for batch in relation.to_arrow_reader(_ROWS_PER_BATCH):
            values = to_matrix(pa.chunked_array([batch["features"]]))
            if not matrix.size:
                matrix = np.empty((len(ids), values.shape[1]), np.float32)
            rows = np.array([places.get(image, -1) for image in batch["image_id"].to_pylist()])
            is_wanted = rows >= 0
            matrix[rows[is_wanted]] = values if is_wanted.all() else values[is_wanted]
    return matrix


def standardise_in_place(matrix: Matrix) -> Matrix:
    """A few columns at a time, so that no float64 copy of the whole is made."""

    def scale(start: int) -> None:
        block = matrix[:, start : start + _COLUMNS_PER_BLOCK]
        block[:] = standardise(block)

    side_by_side(scale, range(0, matrix.shape[1], _COLUMNS_PER_BLOCK))
    return matrix


def side_by_side(function: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Each item gets one thread, in BLAS too. Sums then round alike on any number of cores."""
    with threadpool_limits(1), ThreadPoolExecutor(budget.threads()) as pool:
        return list(pool.map(function, items))
