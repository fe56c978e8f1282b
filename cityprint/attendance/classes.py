"""The tree of signatures, and its cuts. Signatures are numbered from 1."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from cityprint.arrays import to_lists
from cityprint.hierarchy import cut, upgma

_MERGE = ("left_node", "right_node", "height", "signatures")


def grow_tree(scores: pa.Table) -> pa.Table:
    """From rows of `signature`, `slot` and `z` in any order, one row per merge."""
    rows, slots = scores["signature"].to_numpy() - 1, scores["slot"].to_numpy()
    weeks = np.zeros((rows.max(initial=-1) + 1, slots.max(initial=-1) + 1))
    weeks[rows, slots] = scores["z"].to_numpy()
    linkage = upgma(weeks)
    return pa.table({"step": np.arange(len(linkage))} | dict(zip(_MERGE, linkage.T, strict=True)))


def cut_tree(tree: pa.Table, signatures: int, thresholds: Iterable[float | None]) -> pa.Table:
    """One row per least correlation, with each signature's class."""
    linkage = np.column_stack([tree[name].to_numpy() for name in _MERGE])
    levels = sorted({r for r in thresholds if r is not None}) if signatures else []
    classes = np.array([cut(linkage, height=1 - r) for r in levels], np.int32)
    return pa.table(
        {
            "min_correlation": np.array(levels, np.float64),
            "class_ids": to_lists(classes.reshape(len(levels), signatures)),
        }
    )
