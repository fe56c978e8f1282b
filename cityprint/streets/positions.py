"""Looking up where the nodes of each way lie.

SQL would take every list apart, join it and sort it together again, which is slower.
"""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray


class NodePositions:
    """From a table of `node_id`, `lon_e7` and `lat_e7` with at least one row, in any order."""

    def __init__(self, nodes: pa.Table) -> None:
        ids, self._lon, self._lat = (column.to_numpy() for column in nodes.columns)
        # The stable sort is the quick one for ids that come in rising runs.
        self._rows = np.argsort(ids, kind="stable")
        self._ids = ids[self._rows]
        self.repeats = int(np.count_nonzero(self._ids[1:] == self._ids[:-1]))
        if self.repeats:
            # A node's first copy counts, and which that is must not depend on the input's order.
            self._rows = np.lexsort((self._lat, self._lon, ids))

    def of(self, node_ids: pa.ListArray) -> pa.ListArray:
        """Each list of ids as a list of positions, with a null for a node that is missing."""
        wanted = node_ids.values.to_numpy()
        places = self._search(wanted)
        rows = self._rows[places]
        positions = pa.StructArray.from_arrays(
            [self._lon[rows], self._lat[rows]],
            names=["lon_e7", "lat_e7"],
            mask=pa.array(self._ids[places] != wanted),
        )
        return pa.ListArray.from_arrays(node_ids.offsets, positions)

    def _search(self, wanted: NDArray[np.int64]) -> NDArray[np.intp]:
        """Searches in rising order stay in the cache, which more than pays for the sort."""
        order = np.argsort(wanted)
        places = np.empty_like(order)
        places[order] = np.searchsorted(self._ids[:-1], wanted[order])
        return places
