import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import is_monotonic, is_valid_linkage, linkage
from scipy.spatial.distance import pdist, squareform

from cityprint.budget import THREADS
from cityprint.hierarchy import linkage as linkage_module
from cityprint.hierarchy import merging, screen, upgma, ward
from cityprint.hierarchy.shortlists import NOBODY

SEEDED = settings(derandomize=True, deadline=None, max_examples=12, database=None)
SEEDS = st.integers(0, 2**32)
both_methods = pytest.mark.parametrize("method", [upgma, ward])


def structureless(rng, count, columns):
    return rng.normal(size=(count, columns))


def clustered(rng, count, columns, noise=0.3):
    centres = rng.normal(size=(4, columns))
    return centres[rng.integers(4, size=count)] + noise * rng.normal(size=(count, columns))


def too_tight_for_float32(rng, count, columns):
    return clustered(rng, count, columns, noise=1e-4)


def around_a_hub(rng, count, columns):
    noise = rng.lognormal(0, 0.7, (count, 1)) * rng.normal(size=(count, columns))
    return rng.normal(size=columns) + noise


def far_from_the_origin(rng, count, columns):
    return rng.normal(size=(count, columns)) + 1e6


def with_a_wild_row(rng, count, columns):
    rows = rng.normal(size=(count, columns))
    rows[0] *= 1e21  # beside it, the others' products underflow float32
    return rows


def duplicates(rng, count, columns):
    return rng.normal(size=(5, columns))[rng.integers(5, size=count)]


def on_a_lattice(rng, count, columns):
    rows = rng.integers(3, size=(count, min(columns, 6))).astype(float)
    rows[:, 0] = 3
    return rows


def equidistant(rng, count, columns):
    return rng.permutation(np.eye(count))


def all_the_same(rng, count, columns):
    return np.tile(rng.normal(size=columns), (count, 1))


UNTIED = [
    structureless,
    clustered,
    too_tight_for_float32,
    around_a_hub,
    far_from_the_origin,
    with_a_wild_row,
]
TIED = [duplicates, on_a_lattice, equidistant, all_the_same]


@pytest.fixture(scope="class")
def no_input_is_small():
    """Send every input through the shortlists, in tiles small enough that there are many."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(linkage_module, "_SMALL_WORK", 0)
        patch.setattr(screen, "_TILE", 64)
        yield


def assert_equals_scipy(method, rows):
    if method is ward:
        expected = linkage(rows.astype(float), "ward")
    else:
        expected = linkage(rows.astype(float), "average", "correlation")
    tree = method(rows)
    np.testing.assert_array_equal(tree[:, [0, 1, 3]], expected[:, [0, 1, 3]])
    np.testing.assert_allclose(tree[:, 2], expected[:, 2], rtol=1e-9, atol=1e-14)


def assert_merges_closest_pairs(method, rows):
    """Replay the tree, working out every distance afresh from the clusters' members."""
    tree = method(rows)
    assert is_valid_linkage(tree)
    assert is_monotonic(tree)
    between_rows = 1 - np.corrcoef(rows)
    members = dict(enumerate(np.eye(len(rows))))
    for node, (a, b, height, size) in enumerate(tree, len(rows)):
        membership = np.array(list(members.values()))
        sizes = membership.sum(axis=1)
        shares = membership / sizes[:, None]
        if method is ward:
            scale = np.sqrt(2 * np.outer(sizes, sizes) / np.add.outer(sizes, sizes))
            distances = scale * squareform(pdist(shares @ rows))
        else:
            distances = shares @ between_rows @ shares.T
        np.fill_diagonal(distances, np.inf)
        nodes = list(members)
        assert height == pytest.approx(distances[nodes.index(a), nodes.index(b)], abs=1e-11)
        assert height == pytest.approx(distances.min(), abs=1e-11)
        members[node] = members.pop(a) + members.pop(b)
        assert size == members[node].sum()


def assert_bounds_hold(clusters, lists):
    """A bound that is too high seldom changes a tree, so look at the bounds themselves."""
    live = np.flatnonzero(clusters.sizes)
    spreads, weights = clusters.spreads[live], clusters.weights[live]
    gaps = squareform(pdist(clusters.centroids[live], "sqeuclidean"))
    gaps = (gaps + np.add.outer(spreads, spreads)) / np.add.outer(weights, weights)
    np.fill_diagonal(gaps, np.inf)
    home = clusters.merged_into
    while (home != home[home]).any():
        home = home[home]
    claimed = np.tile(lists.bounds[live, -1:], len(live))
    rows, places = np.nonzero(lists.slots[live] != NOBODY)
    listed = np.searchsorted(live, home[lists.slots[live[rows], places]])
    np.minimum.at(claimed, (rows, listed), lists.bounds[live[rows], places])
    assert (claimed <= gaps * (1 + 1e-12)).all()


@both_methods
@pytest.mark.usefixtures("no_input_is_small")
class TestShortlists:
    @pytest.mark.parametrize("shape", UNTIED)
    @SEEDED
    @given(seed=SEEDS, count=st.integers(2, 400), columns=st.integers(8, 100))
    def test_equals_scipy_without_ties(self, method, shape, seed, count, columns):
        assert_equals_scipy(method, shape(np.random.default_rng(seed), count, columns))

    @pytest.mark.parametrize("shape", TIED)
    @SEEDED
    @given(seed=SEEDS, count=st.integers(2, 110), columns=st.integers(3, 30))
    def test_merges_a_closest_pair_among_ties(self, method, shape, seed, count, columns):
        assert_merges_closest_pairs(method, shape(np.random.default_rng(seed), count, columns))

    @pytest.mark.parametrize("shape", UNTIED)
    def test_no_bound_exceeds_its_gap(self, method, shape, monkeypatch):
        merge, rounds = merging._merge_while_sure, []

        def checked(clusters, lists, *others):
            assert_bounds_hold(clusters, lists)
            rounds.append(merge(clusters, lists, *others))
            assert_bounds_hold(clusters, lists)
            return rounds[-1]

        monkeypatch.setattr(merging, "_merge_while_sure", checked)
        method(shape(np.random.default_rng(0), 300, 100))
        assert len(rounds) > 1

    @pytest.mark.parametrize("shape", [around_a_hub, too_tight_for_float32, *TIED])
    def test_thread_count_changes_no_bit(self, method, shape, monkeypatch):
        rows = shape(np.random.default_rng(0), 400, 20)
        trees = []
        for threads in ("1", "5"):
            monkeypatch.setenv(THREADS, threads)
            trees.append(method(rows))
        np.testing.assert_array_equal(*trees)

    @pytest.mark.parametrize("scale", [1e-100, 1e100])
    def test_values_beyond_the_range_of_float32(self, method, scale):
        rows = clustered(np.random.default_rng(0), 200, 10)
        expected = method(rows) * [1, 1, scale if method is ward else 1, 1]
        np.testing.assert_allclose(method(rows * scale), expected, rtol=1e-9)

    @pytest.mark.parametrize("dtype", [np.float32, np.float64, np.int32])
    def test_any_layout_is_read_and_left_unchanged(self, method, dtype):
        rows = np.asfortranarray(1e6 * clustered(np.random.default_rng(0), 200, 10), dtype)
        rows.flags.writeable = False
        assert_equals_scipy(method, rows)

    @pytest.mark.parametrize("shape", UNTIED + TIED)
    def test_no_shape_needs_many_scans_per_row(self, method, shape, monkeypatch):
        scanned, refill = [], screen.Screen.refill

        def counted(self, lists, batch, **options):
            scanned.append(len(batch))
            refill(self, lists, batch, **options)

        monkeypatch.setattr(screen.Screen, "refill", counted)
        method(shape(np.random.default_rng(0), 600, 200))
        assert 600 <= sum(scanned) < 10 * 600


@both_methods
@pytest.mark.parametrize("count", [2, 50, 3000], ids=["pair", "small", "large"])
def test_equals_scipy_at_default_settings(method, count):
    assert_equals_scipy(method, clustered(np.random.default_rng(0), count, 24))


def test_ward_by_hand():
    # 0 and 2 merge at 2. Their mean is 9 from 10, and Ward's factor is √(2·2·1/3).
    expected = [[0, 2, 2, 2], [1, 3, 9 * np.sqrt(4 / 3), 3]]
    np.testing.assert_allclose(ward([[0], [10], [2]]), expected)


@both_methods
@pytest.mark.parametrize("rows", [[], np.empty((0, 3)), [[1, 2, 3]]])
def test_fewer_than_two_rows_have_no_merges(method, rows):
    assert method(rows).shape == (0, 4)


@both_methods
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_row_that_is_not_finite_is_named(method, value):
    with pytest.raises(ValueError, match="row 1 holds a missing or infinite"):
        method([[1, 2, 3], [1, value, 2]])


def test_a_constant_row_has_no_correlation():
    with pytest.raises(ValueError, match="row 1 is constant"):
        upgma([[1, 2, 3], [0.1, 0.1, 0.1]])


def test_small_inputs_do_not_load_numba():
    script = (
        "import sys, numpy; from cityprint.hierarchy import upgma;"
        "upgma(numpy.random.default_rng(0).random((1000, 168))); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
