import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from cityprint.streets.positions import NodePositions

# Editors give new objects negative ids, and real ones have passed 2**32.
IDS = st.integers(-5, 5) | st.integers(2**33, 2**33 + 5)
NODES = st.lists(st.tuples(IDS, st.integers(-9, 9), st.integers(-9, 9)), min_size=1)


@given(NODES, st.lists(st.lists(IDS)), st.integers(0, 2))
def test_positions_are_those_of_a_dictionary(nodes, ways, skipped):
    known = {node: {"lon_e7": x, "lat_e7": y} for node, x, y in sorted(nodes, reverse=True)}
    columns = map(list, zip(*nodes, strict=True))
    positions = NodePositions(pa.table(list(columns), names=["node_id", "lon_e7", "lat_e7"]))

    found = positions.of(pa.array(ways, pa.list_(pa.int64()))[skipped:])

    assert found.to_pylist() == [[known.get(node) for node in way] for way in ways[skipped:]]
    assert positions.repeats == len(nodes) - len(known)
