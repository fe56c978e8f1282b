"""Choosing the metrics that the projections and clusters use."""

from collections.abc import Mapping
from typing import Any

import pyarrow as pa

from cityprint.hierarchy import leaf_order, upgma
from cityprint.streets.space import Space

SCHEMA = pa.schema(
    {
        "feature": pa.string(),
        "is_selected": pa.bool_(),
        "reason": pa.string(),
        "dropped_for": pa.string(),
        "dendrogram_position": pa.int32(),
    }
)

_MEASURES = {"correlation": "r", "mutual_information": "information_r"}


def select(
    catalogue: pa.Table, cities: pa.Table, correlations: pa.Table, settings: Mapping[str, Any]
) -> pa.Table:
    """A row per metric of the catalogue, or none if there were too few cities to correlate."""
    if len(correlations) == 0:
        return SCHEMA.empty_table()
    features = catalogue["feature"].to_pylist()
    positions = _dendrogram_positions(features, Space.of(cities, features))
    measure = _MEASURES[settings["redundancy"]]
    strength = {
        (pair["feature_a"], pair["feature_b"]): abs(pair[measure] or 0)
        for pair in correlations.to_pylist()
    }
    is_auto = settings["features"] == ["auto"]
    wanted = features if is_auto else settings["features"]
    if wanted == ["classic"]:
        wanted = catalogue.filter(catalogue["is_classic"])["feature"].to_pylist()

    kept: list[str] = []
    rows = []
    for feature in features:
        row = {"feature": feature, "dendrogram_position": positions.get(feature)}
        rival = max(kept, key=lambda other: strength[feature, other], default=None)
        if feature not in positions:
            row["reason"] = "constant"
        elif feature not in wanted:
            row["reason"] = "not asked for"
        elif is_auto and rival and strength[feature, rival] > settings["max_correlation"]:
            row |= {"reason": "redundant", "dropped_for": rival}
        else:
            kept.append(feature)
        rows.append(row | {"is_selected": feature in kept})
    return pa.Table.from_pylist(rows, SCHEMA)


def _dendrogram_positions(features: list[str], space: Space) -> dict[str, int]:
    """Where each metric that varies stands in an average-linkage tree on 1 − r."""
    varying = [i for i, values in enumerate(space.fitted.T) if values.any()]
    if not varying:
        return {}
    order = leaf_order(upgma(space.fitted.T[varying]))
    return {features[varying[leaf]]: position for position, leaf in enumerate(order, 1)}
