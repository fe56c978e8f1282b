"""Cities as points, whose coordinates are their standardised metrics."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cityprint.standardise import standardise


class Space(NamedTuple):
    """Only the fitted cities set the scale. An undefined metric stands at their mean."""

    city_ids: list[str]
    is_fitted: NDArray[np.bool_]
    node_counts: NDArray[np.float64]
    points: NDArray[np.float64]

    @classmethod
    def of(cls, cities: pa.Table, features: Sequence[str]) -> Self:
        """From rows of int_streets__fitting. A city without streets has no place."""
        rows = [row | dict(row["metrics"]) for row in cities.to_pylist()]
        rows = [row for row in rows if row["node_count"] and features]
        values = np.array([[row.get(feature) for feature in features] for row in rows], float)
        is_fitted = np.array([row["is_fitted"] for row in rows], bool)
        return cls(
            [row["city_id"] for row in rows],
            is_fitted,
            np.array([row["node_count"] for row in rows]),
            standardise(values.reshape(len(rows), len(features)), fit_rows=is_fitted),
        )

    @classmethod
    def selected(cls, cities: pa.Table, selection: pa.Table) -> Self:
        return cls.of(cities, selection.filter(selection["is_selected"])["feature"].to_pylist())

    @property
    def fitted(self) -> NDArray[np.float64]:
        return self.points[self.is_fitted]

    @property
    def fitted_ids(self) -> list[str]:
        return [self.city_ids[i] for i in np.flatnonzero(self.is_fitted)]
