import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster

from cityprint.hierarchy import cut, leaf_order, ward

# Items 3 and 4 merge first, then 1 and 2, then 5 joins 3 and 4; 0 comes last.
TREE = np.array(
    [[3, 4, 1, 2], [1, 2, 2, 2], [5, 6, 3, 3], [7, 8, 4, 5], [0, 9, 5, 6]], dtype=np.float64
)


@pytest.mark.parametrize(
    ("height", "clusters", "labels"),
    [
        (0.5, 6, [1, 2, 3, 4, 5, 6]),
        (-1, 99, [1, 2, 3, 4, 5, 6]),
        (2, 4, [3, 1, 1, 2, 2, 4]),
        (3.5, 3, [3, 2, 2, 1, 1, 1]),
        (5, 1, [1, 1, 1, 1, 1, 1]),
    ],
)
def test_labels_go_by_falling_size_then_first_member(height, clusters, labels):
    assert cut(TREE, height=height).tolist() == labels
    assert cut(TREE, clusters=clusters).tolist() == labels


def test_tied_heights_still_give_the_clusters_asked_for():
    tree = ward(np.zeros((6, 2)))
    assert [cut(tree, clusters=wanted).max() for wanted in range(1, 7)] == [1, 2, 3, 4, 5, 6]


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(seed=st.integers(0, 2**32), height=st.floats(0, 8))
def test_a_cut_groups_items_as_scipy_does(seed, height):
    tree = ward(np.random.default_rng(seed).normal(size=(40, 3)))
    ours, theirs = cut(tree, height=height), fcluster(tree, height, "distance")
    np.testing.assert_array_equal(np.equal.outer(ours, ours), np.equal.outer(theirs, theirs))


def test_leaves_run_from_left_to_right():
    assert leaf_order(TREE).tolist() == [0, 1, 2, 5, 3, 4]


def test_a_single_item():
    tree = ward([[1.0, 2.0]])
    assert cut(tree, height=1).tolist() == cut(tree, clusters=3).tolist() == [1]
    assert leaf_order(tree).tolist() == [0]


@pytest.mark.parametrize("options", [{}, {"height": 1, "clusters": 2}, {"clusters": 0}])
def test_a_cut_needs_one_rule(options):
    with pytest.raises(ValueError, match="either a height or a number of clusters"):
        cut(TREE, **options)
