"""From the rows of `place_profiles` to the tables that the Python models return."""

from functools import cache
from itertools import combinations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cityprint.places.similarity import Scores, mantel, nearest

_PAIRS = pa.schema(
    {
        "place_id": pa.string(),
        "other_id": pa.string(),
        "lens": pa.string(),
        "distance": pa.float64(),
        "shared_lenses": pa.int32(),
    }
)
_AGREEMENT = pa.schema(
    {
        "lens_a": pa.string(),
        "lens_b": pa.string(),
        "places": pa.int32(),
        "r": pa.float64(),
        "p_value": pa.float64(),
    }
)


def near_pairs(profiles: pa.Table, count: int) -> pa.Table:
    place_ids, scores = _by_lens(profiles)
    # With one lens, `all` is the same search.
    search = cache(lambda lenses: list(nearest([scores[lens] for lens in lenses], count)))
    views = {lens: (lens,) for lens in scores} | ({"all": tuple(scores)} if scores else {})
    batches = [
        pa.record_batch(
            [
                place_ids.take(places),
                place_ids.take(others),
                pa.repeat(view, len(places)),
                distances,
                np.full(len(places), shared),
            ],
            schema=_PAIRS,
        )
        for view, lenses in views.items()
        for places, others, distances, shared in search(lenses)
    ]
    return pa.Table.from_batches(batches, _PAIRS)


def agreement(profiles: pa.Table) -> pa.Table:
    _, scores = _by_lens(profiles)
    rows = [(a, b, *mantel(scores[a], scores[b])) for a, b in combinations(scores, 2)]
    return pa.Table.from_pylist(
        [dict(zip(_AGREEMENT.names, row, strict=True)) for row in rows], _AGREEMENT
    )


def _by_lens(profiles: pa.Table) -> tuple[pa.Array, dict[str, Scores]]:
    """The sorted ids, and their z-scores in each lens. A missing measure counts as the mean."""
    profiles = profiles.filter(pc.field("z").is_valid())
    place_ids = profiles["place_id"].unique().sort()
    scores = {}
    for lens in sorted(profiles["lens"].unique().to_pylist()):
        rows = profiles.filter(pc.field("lens") == lens)
        measures = rows["measure"].unique().sort()
        places = pc.index_in(rows["place_id"], place_ids).to_numpy()
        scores[lens] = np.full((len(place_ids), len(measures)), np.nan)
        scores[lens][places] = 0
        # Rounded, so that the order in which DuckDB summed cannot break a tie.
        scores[lens][places, pc.index_in(rows["measure"], measures)] = np.round(rows["z"], 10)
    return place_ids, scores
