"""Passing between DuckDB relations, Arrow columns and numpy, as Python models need to."""

from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import CatalogException, DuckDBPyConnection, DuckDBPyRelation
from numpy.typing import NDArray


def settings_of(relation: DuckDBPyRelation) -> dict[str, Any]:
    """The row of a settings table. It has none when the lens is absent from the study."""
    return dict(zip(relation.columns, next(iter(relation.fetchall()), ()), strict=False))


def ordered(relation: DuckDBPyRelation, key: str) -> pa.Table:
    """Rows sorted by key, so that no result depends on how DuckDB happened to store them."""
    return relation.order(key).to_arrow_table()


def to_matrix(column: pa.ChunkedArray) -> NDArray[Any]:
    """A column of equally long lists, one row each."""
    values = column.combine_chunks().flatten().to_numpy(zero_copy_only=False)
    return values.reshape(len(column), len(values) // max(len(column), 1))


def to_lists(matrix: NDArray[Any]) -> pa.Array:
    """A matrix as a column of lists."""
    offsets = np.arange(len(matrix) + 1) * matrix.shape[1]
    return pa.LargeListArray.from_arrays(offsets, np.ascontiguousarray(matrix).ravel())


def previous_result(dbt: Any, session: DuckDBPyConnection) -> pa.Table | None:
    """The running model's table from the last build, which dbt replaces only afterwards."""
    try:
        return session.sql(f"from {dbt.this}").to_arrow_table()
    except CatalogException:
        return None
