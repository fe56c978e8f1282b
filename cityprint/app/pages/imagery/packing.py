"""Laying out circles for the circle packing."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_DIRECTIONS = np.exp(2j * np.pi * np.arange(120) / 120)
_MARGIN = 1.03


def pack(radii: Sequence[float]) -> tuple[NDArray[np.complex128], float]:
    """Centres at which the circles do not overlap, and the radius round 0 that holds them all.

    Largest first, each takes the free spot nearest the origin that touches an earlier one.
    """
    sizes = np.asarray(radii, float)
    order = np.argsort(-sizes, kind="stable")
    centres = np.zeros(len(sizes), np.complex128)
    for count, circle in enumerate(order[1:], 1):
        placed, reach = centres[order[:count]], sizes[order[:count]] + sizes[circle]
        spots = (placed[:, None] + reach[:, None] * _DIRECTIONS).ravel()
        free = spots[(abs(spots[:, None] - placed) >= reach * (1 - 1e-9)).all(axis=1)]
        centres[circle] = free[abs(free).argmin()]
    # Bădoiu and Clarkson: step ever less towards the farthest circle, to centre the enclosure.
    for step in range(2, 200):
        farthest = (abs(centres) + sizes).argmax()
        centres -= (centres[farthest] + sizes[farthest] * np.sign(centres[farthest])) / step
    return centres, float((abs(centres) + sizes).max() * _MARGIN)
