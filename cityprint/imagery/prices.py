"""Prices predicted out of fold from nearby photos, from coordinates and from nearby prices."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.spatial import KDTree

from cityprint.imagery import folds, ridge
from cityprint.imagery.folds import Integers, Split
from cityprint.imagery.matrix import Matrix, side_by_side, standardise_in_place

MODELS = ("features", "coordinates", "nearby_prices")

_MIN_TRAINING = 10
_SCHEMA = pa.schema(
    {"listing": pa.int32(), "fold": pa.int32(), "actual": pa.float64()}
    | dict.fromkeys((*MODELS, "features_penalty", "coordinates_penalty"), pa.float64())
)


def matched_features(listings: pa.Table) -> pa.ChunkedArray:
    """The ids of the features that some listing needs."""
    return pa.chunked_array([pc.list_flatten(listings["feature_ids"]).unique()], pa.string())


def predict_prices(
    listings: pa.Table, features: Matrix, folding: dict[str, Any], settings: dict[str, Any]
) -> pa.Table:
    """One row per listing that could be scored. `features` follows `matched_features`."""
    if not len(listings):
        return _SCHEMA.empty_table()
    lon, lat, prices = (listings[name].to_numpy() for name in ("lon", "lat", "log_price"))
    types = np.unique(listings["housing_type"].fill_null("").to_numpy(), return_inverse=True)[1]
    positions, blocks = folds.in_space(lon, lat), listings["block"].to_numpy()
    one_area = np.zeros(len(listings), np.int64)
    split = folds.blocked(blocks, one_area, positions, folding["count"], folding["buffer_m"])
    # Longitude counts from the first listing, so that it does not jump at the 180th meridian.
    places = np.column_stack([(lon - lon[0] + 180) % 360 - 180, lat - lat[0]]).astype(np.float32)
    inputs = {"features": _mean_features(listings, features), "coordinates": places}
    for matrix in inputs.values():
        standardise_in_place(matrix)

    def predict(fold: int) -> pa.Table:
        is_training, is_tested = split.training[fold], split.folds == fold
        inner = Split(split.folds[is_training], split.training[:, is_training])
        if is_training.sum() < _MIN_TRAINING or not inner.training[np.unique(inner.folds)].any():
            return _SCHEMA.empty_table()
        target = net_of_type(prices, types, is_training)
        columns = {
            "listing": listings["listing"].filter(is_tested),
            "fold": np.full(is_tested.sum(), fold + 1),
            "actual": target[is_tested],
        }
        for model, matrix in inputs.items():
            weights, intercept, penalty = ridge.fit(matrix[is_training], target[is_training], inner)
            columns[model] = matrix[is_tested] @ weights + intercept
            columns[f"{model}_penalty"] = np.full(is_tested.sum(), penalty)
        ranks = np.arange(min(settings["nearest_listings"], is_training.sum())) + 1
        _, nearest = KDTree(positions[is_training]).query(positions[is_tested], ranks)
        columns["nearby_prices"] = target[is_training][nearest].mean(axis=1)
        return pa.table(columns).select(_SCHEMA.names).cast(_SCHEMA)

    return pa.concat_tables(side_by_side(predict, np.unique(split.folds).tolist()))


def net_of_type(
    prices: NDArray[np.float64], types: Integers, is_training: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """Less each type's premium over the mean, as the training listings alone show it."""
    known, size = types[is_training], types.max() + 1
    premiums = np.bincount(known, prices[is_training] - prices[is_training].mean(), size)
    return prices - (premiums / np.maximum(np.bincount(known, minlength=size), 1))[types]


def _mean_features(listings: pa.Table, features: Matrix) -> Matrix:
    ids = listings["feature_ids"]
    counts = pc.list_value_length(ids).to_numpy()
    columns = pc.index_in(pc.list_flatten(ids), matched_features(listings)).to_numpy()
    shares = np.repeat(1 / counts, counts).astype(np.float32)
    return csr_array((shares, columns, np.concatenate([[0], np.cumsum(counts)]))) @ features
