"""Out-of-fold predictions of each photo's area, with training curves and epitomes."""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cityprint.errors import InputError
from cityprint.imagery import folds, softmax
from cityprint.imagery.folds import Integers, Positions, Split
from cityprint.imagery.matrix import Matrix, side_by_side, standardise_in_place

# A head holds a few scores for every photo and area.
MAX_SCORES = 200_000_000

_LEVELS = {"city": "city", "neighbourhood": "neighbourhood_area"}
_CURVES = ("training_loss", "training_error", "validation_loss", "validation_error")
_SCHEMA = pa.schema(
    {
        "level": pa.string(),
        "split": pa.string(),
        "image_ids": pa.list_(pa.string()),
        "true_areas": pa.list_(pa.string()),
        "folds": pa.list_(pa.int32()),
        "predicted_areas": pa.list_(pa.string()),
        "probabilities": pa.list_(pa.float64()),
        "epitome_ranks": pa.list_(pa.int32()),
    }
    | dict.fromkeys(_CURVES, pa.list_(pa.float64()))
)


class Predictions(NamedTuple):
    """An area of -1 marks a photo left unscored. `curves` has a column for each of _CURVES."""

    areas: Integers
    log_odds: NDArray[np.float64]
    curves: NDArray[np.float64]


def classify(
    images: pa.Table,
    features: Matrix,
    folding: dict[str, Any],
    training: dict[str, Any],
    epitome: dict[str, Any],
) -> pa.Table:
    """One row per level and split. Standardises `features` in place."""
    rows = []
    standardise_in_place(features)
    for level, column in _LEVELS.items():
        is_named = images[column].is_valid()
        named = images.filter(is_named)
        names, areas = np.unique(named[column].to_numpy(), return_inverse=True)
        if len(names) < 2:
            continue
        _check_size(level, len(names), len(named))
        own = features if len(named) == len(images) else features[is_named.to_numpy()]
        lon, lat = named["lon"].to_numpy(), named["lat"].to_numpy()
        positions, blocks = folds.in_space(lon, lat), named["block"].to_numpy()
        splits = {
            "blocked": folds.blocked(
                blocks, areas, positions, folding["count"], folding["buffer_m"]
            ),
            "random": folds.at_random(areas, folding["count"], folding["seed"]),
        }
        found = out_of_fold(own, areas, list(splits.values()), **training)
        for (name, split), predicted in zip(splits.items(), found, strict=True):
            ranks = epitome_ranks(own, positions, areas, predicted, **epitome)
            rows.append(
                {
                    "level": level,
                    "split": name,
                    "image_ids": named["image_id"].to_pylist(),
                    "true_areas": names[areas],
                    "folds": (split.folds + 1).tolist(),
                    "predicted_areas": np.array([*names, None])[predicted.areas],
                    "probabilities": np.exp(-np.logaddexp(0, -predicted.log_odds)),
                    "epitome_ranks": ranks.tolist(),
                }
                | dict(zip(_CURVES, predicted.curves.T.tolist(), strict=True))
            )
    return pa.Table.from_pylist(rows, _SCHEMA)


def out_of_fold(
    features: Matrix, areas: Integers, splits: list[Split], penalty: float, epochs: int
) -> list[Predictions]:
    """One head per fold. `penalty` is per feature, so that it suits any width."""

    def fit(job: tuple[Split, int]) -> Any:
        split, fold = job
        is_training = split.training[fold]
        known = np.unique(areas[is_training])
        is_tested = (split.folds == fold) & np.isin(areas, known)
        # A head that has seen a single area is right by default, which says nothing.
        if len(known) < 2 or not is_tested.any():
            return None
        labels = np.searchsorted(known, areas).clip(max=len(known) - 1)
        strength = penalty * features.shape[1]
        head = softmax.train(features, labels, is_training, is_tested, strength, epochs)
        best = head.scores.argmax(axis=1)
        rivals = np.where(np.arange(len(known)) == best[:, None], -np.inf, head.scores)
        log_odds = head.scores.max(axis=1) - np.logaddexp.reduce(rivals, axis=1)
        sizes = np.repeat([is_training.sum(), is_tested.sum()], 2)
        return is_tested, known[best], log_odds, head.curve, sizes

    count = len(splits[0].training)
    fits = side_by_side(fit, [(split, fold) for split in splits for fold in range(count)])
    return [
        _pooled(len(areas), list(filter(None, fits[at : at + count])))
        for at in range(0, len(fits), count)
    ]


def _pooled(photos: int, fits: list[Any]) -> Predictions:
    epochs = max((len(curve) for *_, curve, _ in fits), default=0)
    pooled = Predictions(np.full(photos, -1), np.zeros(photos), np.zeros((epochs, len(_CURVES))))
    totals = sum(sizes for *_, sizes in fits)
    for is_tested, predicted, log_odds, curve, _ in fits:
        pooled.areas[is_tested], pooled.log_odds[is_tested] = predicted, log_odds
        # A head that converged early stays where it was.
        pooled.curves[:] += np.pad(curve, ((0, epochs - len(curve)), (0, 0)), "edge") / totals
    return pooled


def epitome_ranks(
    features: Matrix,
    positions: Positions,
    areas: Integers,
    predicted: Predictions,
    count: int,
    apart_m: float,
    min_difference: float,
) -> Integers:
    """Each photo's rank among its area's epitomes, or 0.

    Photos go by log-odds, which still differ where probabilities have rounded to 1.
    """
    ranks = np.zeros(len(areas), np.int64)
    for area in np.unique(areas[predicted.areas == areas]):
        members = np.flatnonzero(areas == area)
        # Twice the variance is the mean squared distance between two photos of the area.
        alike = min_difference**2 * 2 * features[members].var(axis=0).sum()
        left = members[predicted.areas[members] == area]
        chosen: list[int] = []
        for photo in left[np.argsort(-predicted.log_odds[left], kind="stable")]:
            if (np.linalg.norm(positions[chosen] - positions[photo], axis=1) < apart_m).any():
                continue
            if (np.square(features[chosen] - features[photo]).sum(axis=1) <= alike).any():
                continue
            chosen.append(photo)
            ranks[photo] = len(chosen)
            if len(chosen) == count:
                break
    return ranks


def _check_size(level: str, areas: int, photos: int) -> None:
    if areas * photos > MAX_SCORES:
        raise InputError(
            f"The {level} level has {areas:,} areas and {photos:,} images, and their product may "
            f"be {MAX_SCORES:,} at most. Use larger areas, or a sample of the images."
        )
