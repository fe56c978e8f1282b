import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.spatial.distance import cdist, pdist
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import adjusted_rand_score, log_loss, r2_score

from cityprint.app.pages.imagery.packing import pack
from cityprint.imagery import affinity, classifiers, folds, prices, ridge, softmax, visual_types
from cityprint.imagery.study import Folds, PriceModel, Types
from tests.python.support import DATA, needs_real_data


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def routes(rng, spots=150, repeats=6, width=120):
    """Spots 2 km apart, each shot several times within a few metres and looking the same."""
    spot = np.repeat(np.arange(spots), repeats)
    lon, lat = spot % 15 * 0.03 + rng.normal(0, 2e-5, len(spot)), 50 + spot // 15 * 0.02
    features = rng.normal(size=(spots, width))[spot] + rng.normal(0, 0.1, (len(spot), width))
    return spot, lon, lat, features.astype(np.float32)


def test_the_softmax_head_and_its_curve_match_scikit_learn(rng):
    labels = rng.integers(4, size=500)
    features = (rng.normal(size=(500, 12)) + np.eye(4, 12)[labels]).astype(np.float32)
    is_training = np.arange(500) < 400
    head = softmax.train(features, labels, is_training, ~is_training, penalty=2, epochs=200)
    peer = LogisticRegression(C=1 / 2, tol=1e-8).fit(features[:400].astype(float), labels[:400])
    expected = peer.predict_proba(features[400:])
    ours = np.exp(head.scores) / np.exp(head.scores).sum(axis=1, keepdims=True)
    assert ours == pytest.approx(expected, abs=2e-3)
    assert head.curve[-1, 2] / 100 == pytest.approx(log_loss(labels[400:], expected), abs=1e-3)
    assert head.curve[-1, 3] == (expected.argmax(axis=1) != labels[400:]).sum()


def test_ridge_picks_the_penalty_and_weights_that_scikit_learn_does(rng):
    features = rng.normal(size=(200, 80)).astype(np.float32)
    target = features[:, :5].sum(axis=1) + rng.normal(5, 2, 200)
    inner = folds.at_random(np.zeros(200, int), 4, seed=0)

    def fitted(penalty, rows):
        return Ridge(alpha=penalty * rows.sum()).fit(features[rows], target[rows])

    def error(penalty):
        return sum(
            np.square(fitted(penalty, rows).predict(features[~rows]) - target[~rows]).sum()
            for rows in inner.training
        )

    weights, intercept, penalty = ridge.fit(features, target, inner)
    assert penalty == min(ridge.PENALTIES, key=error)
    peer = fitted(penalty, np.ones(200, bool))
    assert weights == pytest.approx(peer.coef_, abs=1e-3)
    assert intercept == pytest.approx(peer.intercept_, abs=1e-3)


def test_blocked_folds_keep_blocks_whole_and_drop_exactly_the_buffer(rng):
    positions = rng.uniform(0, 5000, (1500, 2))
    blocks = (positions // 1000).astype(int) @ [1, 5]
    split = folds.blocked(blocks, blocks % 2, positions, count=5, buffer_m=100)
    assert len(set(zip(blocks, split.folds, strict=True))) == 25
    assert np.ptp(np.bincount(split.folds)) < 150
    for fold, is_training in enumerate(split.training):
        gaps = cdist(positions, positions[split.folds == fold]).min(axis=1)
        assert (is_training == (gaps >= 100)).all()


def test_with_labels_shuffled_only_the_random_split_beats_chance(rng):
    spot, lon, lat, features = routes(rng)
    areas = rng.permutation(np.arange(150) % 3)[spot]
    splits = [
        folds.blocked(spot, areas, folds.in_space(lon, lat), 5, 100),
        folds.at_random(areas, 5, 0),
    ]
    blocked, at_random = classifiers.out_of_fold(features, areas, splits, 0.01, 30)
    assert (blocked.areas == areas).mean() == pytest.approx(1 / 3, abs=0.1)
    assert (at_random.areas == areas).mean() > 0.9


def test_with_prices_shuffled_no_model_beats_the_mean(rng):
    spot, lon, lat, features = routes(rng, width=20)
    true_prices = features[::6, 0].astype(float)

    def scores(spot_prices):
        listings = pa.table(
            {"listing": np.arange(len(spot)), "lon": lon, "lat": lat, "block": spot}
            | {"log_price": spot_prices[spot], "housing_type": (spot % 2).astype(str)}
            | {"feature_ids": [[str(n)] for n in range(len(spot))]}
        )
        found = prices.predict_prices(listings, features, dict(Folds()), dict(PriceModel()))
        assert len(found) == len(spot)
        return [r2_score(found["actual"], found[model]) for model in prices.MODELS]

    assert scores(true_prices)[0] > 0.9
    assert max(scores(rng.permutation(true_prices))) < 0.03


def test_a_type_premium_comes_from_training_listings_alone():
    is_training = np.array([True, True, False, False])
    net = prices.net_of_type(np.array([1.0, 3, 100, 7]), np.array([0, 1, 1, 2]), is_training)
    assert net.tolist() == [2, 2, 99, 7]


def test_epitomes_skip_wrong_answers_neighbours_and_copies():
    features = np.array([[0], [5], [0], [9], [14], [20]], np.float32)
    positions = np.array([[0.0], [10], [500], [1000], [1500], [2000]])
    predicted = classifiers.Predictions(np.array([0, 0, 0, 1, 0, 0]), -np.arange(6.0), None)
    ranks = classifiers.epitome_ranks(features, positions, np.zeros(6, int), predicted, 2, 25, 0.1)
    assert ranks.tolist() == [1, 0, 0, 0, 2, 0]


@needs_real_data
@pytest.mark.parametrize("k", [2, 3, 4])
def test_spectral_clusters_reproduce_the_boston_labels(k):
    table = pd.read_csv(DATA / "imagery/boston_confusion/confusion_chicago.csv")
    confusion = table.iloc[:, 1:41].to_numpy()
    labels = affinity.spectral_clusters(confusion + confusion.T, [k])[k]
    assert adjusted_rand_score(table[f"cluster_outof_{k}"], labels) >= 0.9


def test_links_are_drawn_shorter_as_affinity_rises():
    points = affinity.layout(np.array([[0, 1, 0.3], [1, 0, 0.1], [0.3, 0.1, 0]]))
    assert (np.diff(pdist(points)) > 0).all()


def test_exemplars_are_the_images_nearest_each_centre(rng):
    features = rng.normal(size=(120, 9)).astype(np.float32)
    ids = pa.chunked_array([[str(n) for n in range(120)]])
    nodes = visual_types.type_tree(ids, features, "supplied", dict(Types())).to_pylist()
    members = [[n] if n < 120 else [] for n in range(len(nodes))]
    for node in nodes[:-1]:
        members[node["parent"]] += members[node["node"]]
    for node, rows in zip(nodes, map(np.array, members), strict=True):
        gaps = np.linalg.norm(features[rows] - features[rows].mean(axis=0, dtype=float), axis=1)
        if len(rows) > 2:
            assert node["exemplars"] == [str(n) for n in rows[np.argsort(gaps)[:6]]]


@pytest.mark.parametrize(
    ("values", "types"),
    [([1], 1), ([1, 2], 1), ([3] * 9, 1), ([0] * 20 + [4] * 20 + [90] * 2 + [0.1, 4.1], 3)],
)
def test_the_number_of_types_on_tiny_equal_and_lopsided_inputs(values, types):
    ids = pa.chunked_array([[str(n) for n in range(len(values))]])
    features = np.array(values, np.float32)[:, None]
    tree = visual_types.type_tree(ids, features, "supplied", dict(Types(max_k=3)))
    assert len(tree) == 2 * len(values) - 1
    assert len(tree["cluster"].drop_null()) == types


def test_packed_circles_neither_overlap_nor_leave_their_enclosure(rng):
    radii = rng.uniform(1, 9, 30)
    centres, enclosure = pack(radii.tolist())
    gaps = abs(centres[:, None] - centres) - radii[:, None] - radii
    assert gaps[np.triu_indices(30, 1)].min() > -1e-6
    assert (abs(centres) + radii).max() <= enclosure
    assert np.square(radii).sum() / enclosure**2 > 0.55
