"""Hierarchical clustering.

The peer is the fastest way to the same tree: scipy's `pdist` followed by the linkage of scipy
or of fastcluster, or for Ward fastcluster's `linkage_vector`, which needs no distance table.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import fastcluster
import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist

from benchmarks.harness import Cost, Row, measure
from cityprint.hierarchy import upgma, ward

TARGET = 4
GROUPS = 50
# `linkage_vector` is quadratic and takes minutes at full size. A sample, which fits in the
# processor's cache, flatters it.
VECTOR_SAMPLE = 1_000
# Enough rows to load the compiled kernels, which small inputs do without.
WARM_UP = (4_000, 8)

JOBS = {"average": "UPGMA tree", "ward": "Ward tree"}
METRICS = {"average": "correlation", "ward": "euclidean"}
LINKAGES = {
    "scipy": linkage,
    "fastcluster": lambda table, method: fastcluster.linkage(table, method, preserve_input=False),
}


def _rows(shape: str, count: int, columns: int) -> NDArray[np.float64]:
    """Normal noise, to which `clustered` adds group centres, with group sizes by Zipf's law."""
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(count, columns))
    if shape == "clustered":
        shares = 1 / np.arange(1, GROUPS + 1)
        groups = rng.choice(GROUPS, count, p=shares / shares.sum())
        for group in range(GROUPS):
            rows[groups == group] += rng.normal(scale=2, size=columns)
    return rows


def _ours(method: str, shape: str, count: int, columns: int) -> Callable[[], Any]:
    build = ward if method == "ward" else upgma
    build(_rows(shape, *WARM_UP))
    rows = _rows(shape, count, columns)
    return lambda: build(rows)


def _distances(method: str, shape: str, count: int, columns: int, file: Path) -> Callable[[], Any]:
    rows = _rows(shape, count, columns)
    table = np.lib.format.open_memmap(file, "w+", np.float64, (count * (count - 1) // 2,))
    table[:] = 0  # so that the file's pages are not charged to the peer
    return lambda: pdist(rows, METRICS[method], out=table)


def _linkage(library: str, method: str, file: Path) -> Callable[[], Any]:
    table = np.load(file)
    return lambda: LINKAGES[library](table, method)


def _linkage_vector(shape: str, columns: int) -> Callable[[], Any]:
    rows = _rows(shape, VECTOR_SAMPLE, columns)
    return lambda: fastcluster.linkage_vector(rows, "ward")


def _peers(method: str, shape: str, count: int, columns: int, scratch: Path) -> dict[str, Cost]:
    # Both libraries call the same `pdist`, so it is run once and charged to each.
    file = scratch / "distances.npy"
    distances = measure(_distances, method, shape, count, columns, file)
    costs = {library: distances + measure(_linkage, library, method, file) for library in LINKAGES}
    file.unlink()
    if method == "ward":
        sample = measure(_linkage_vector, shape, columns)
        costs["fastcluster's linkage_vector"] = sample.scaled((count / VECTOR_SAMPLE) ** 2)
    return costs


def _alone(method: str, shape: str, count: int, columns: int) -> Row:
    return Row(
        JOBS[method],
        f"{count:,} × {columns:,}, {shape}",
        measure(_ours, method, shape, count, columns),
        note=f"scipy needs {4 * count**2 / 1e9:.0f} GB for the distances alone",
    )


def _compared(method: str, shape: str, count: int, columns: int, scratch: Path) -> Row:
    peers = _peers(method, shape, count, columns, scratch)
    fastest, *others = sorted(peers, key=lambda name: peers[name].clock_s)
    slower = "; ".join(
        f"{name} {peers[name].clock_s:.0f} s" + "\\*" * peers[name].is_scaled for name in others
    )
    return Row(
        JOBS[method],
        f"{count:,} × {columns:,}, {shape}",
        measure(_ours, method, shape, count, columns),
        fastest,
        peers[fastest],
        target=TARGET,
        note=slower,
    )


def run(scratch: Path) -> Iterator[Row]:
    for method, count, columns in (("average", 20_000, 168), ("ward", 5_000, 4_096)):
        for shape in ("clustered", "structureless"):
            yield _compared(method, shape, count, columns, scratch)
    yield _alone("average", "clustered", 100_000, 168)
