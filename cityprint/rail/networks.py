"""What the Python models share: one network's rows as arrays, and results as a typed table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from cityprint.quoting import literal
from cityprint.rail.graph import Floats, Patterns, projection


@dataclass(frozen=True)
class Network:
    name: str
    settings: dict[str, Any]

    def columns(self, relation: DuckDBPyRelation, columns: str) -> list[Any]:
        """This network's part of some columns, sorted by them."""
        rows = relation.filter(f"network = {literal(self.name)}").select(columns)
        return list(rows.order("all").fetchnumpy().values())

    def patterns(self, pattern_stops: DuckDBPyRelation) -> Patterns:
        return Patterns.of(*self.columns(pattern_stops, "pattern_no, station_no, trains"))

    def weights(self, stations: DuckDBPyRelation, links: DuckDBPyRelation) -> csr_array:
        (numbers,) = self.columns(stations, "station_no")
        return projection(len(numbers), *self.columns(links, "station_a, station_b, trains"))

    def positions(self, stations: DuckDBPyRelation) -> list[Floats]:
        _, *degrees = self.columns(stations, "station_no, lon, lat")
        return [np.ma.filled(values, np.nan) for values in degrees]


def per_network(
    settings: DuckDBPyRelation, analyse: Callable[[Network], Iterable[Any]], columns: str
) -> pa.Table:
    """The named tuples that `analyse` gives for each row of `settings`, with None left out.

    `columns` declares their fields as SQL would, so that a table with no rows keeps its types.
    """
    with duckdb.connect() as con:
        empty = con.sql(f"select unnest(null::struct(network varchar, {columns})) limit 0")
        schema = empty.to_arrow_table().schema
    rows = []
    # With one BLAS thread, eigenvectors are the same to the last bit whatever the budget.
    with threadpool_limits(1, "blas"):
        for values in settings.order("network").to_arrow_table().to_pylist():
            network = Network(values.pop("network"), values)
            results = filter(None, analyse(network))
            rows += [{"network": network.name} | result._asdict() for result in results]
    cells = ([_cell(row[field.name], field.type) for row in rows] for field in schema)
    return pa.table(list(cells), schema)


def _cell(value: Any, kind: pa.DataType) -> Any:
    """Arrow takes an array whole, without copying its items one by one, if it is of its type."""
    if pa.types.is_list(kind):
        return np.ascontiguousarray(value, kind.value_type.to_pandas_dtype())
    return value
