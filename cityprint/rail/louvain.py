"""Louvain communities (Blondel et al. 2008), visiting stations in a seeded order."""

import numpy as np
from scipy.sparse import csr_array

from cityprint.jit import kernel
from cityprint.rail.graph import Floats, Integers, by_size, rows_of


def louvain_levels(weights: csr_array) -> list[Integers]:
    """The stations' communities after each pass, the last and coarsest first."""
    rng = np.random.default_rng(0)
    matrix, labels = weights.astype(np.float64), np.arange(weights.shape[0])
    levels: list[Integers] = []
    while matrix.nnz:
        moved = _move_nodes(
            matrix.indptr.astype(np.int64),
            matrix.indices.astype(np.int64),
            matrix.data,
            matrix.sum(axis=1),
            rng.permutation(matrix.shape[0]),
        )
        groups = by_size(moved)
        count = groups.max() + 1
        if count == matrix.shape[0]:
            break
        labels = groups[labels]
        levels.append(by_size(labels))
        ends = groups[rows_of(matrix)], groups[matrix.indices]
        matrix = csr_array((matrix.data, ends), shape=(count, count))
    return levels[::-1] or [labels]


@kernel()
def _move_nodes(
    starts: Integers, neighbours: Integers, weights: Floats, strength: Floats, order: Integers
) -> Integers:
    """Move each node to the neighbouring community that gains most, until none gains."""
    count, total = len(order), strength.sum()
    community, inside = np.arange(count), strength.copy()
    towards, touched = np.zeros(count), np.zeros(count, np.int64)
    has_moved = True
    while has_moved:
        has_moved = False
        for node in order:
            candidates = 0
            for entry in range(starts[node], starts[node + 1]):
                if neighbours[entry] != node:
                    other = community[neighbours[entry]]
                    if towards[other] == 0:
                        touched[candidates] = other
                        candidates += 1
                    towards[other] += weights[entry]
            best = own = community[node]
            inside[own] -= strength[node]
            share = strength[node] / total
            # The margin keeps rounding from moving a node to and fro for ever.
            most = towards[own] - share * inside[own] + 1e-12 * strength[node]
            for other in touched[:candidates]:
                gain = towards[other] - share * inside[other]
                if gain > most:
                    best, most = other, gain
                towards[other] = 0
            community[node] = best
            inside[best] += strength[node]
            has_moved |= best != own
    return community
