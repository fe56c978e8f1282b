"""The sample's planted truth, and its marts against scikit-learn and scipy."""

import random

import numpy as np
import osmium
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist, squareform
from sklearn.decomposition import PCA
from sklearn.manifold import Isomap
from sklearn.metrics import adjusted_rand_score, silhouette_samples

from cityprint import budget
from cityprint.sample import sample_study
from cityprint.sample.region import SIDE, TOWNS
from cityprint.sample.streets import ADMIN_LEVEL, EXTRACT
from tests.python.support import assert_same_marts, built


@pytest.fixture(scope="module")
def towns(sample):
    return sample.frame("""
        from marts.street_features
        join marts.street_cities using (city_id, name)
        join marts.street_clusters using (city_id)
        order by city_id""")


@pytest.fixture(scope="module")
def points(sample, towns):
    selected = sample.column("select feature from marts.street_feature_selection where is_selected")
    values = towns[selected].to_numpy(float)
    return (values - values.mean(axis=0)) / values.std(axis=0)


def test_the_planted_kinds_and_populations_are_recovered(towns):
    planted = {town.name: town for town in TOWNS}
    kinds = [planted[name].street_kind for name in towns["name"]]
    assert adjusted_rand_score(kinds, towns["cluster"]) == 1
    assert list(towns["population"]) == [planted[name].population for name in towns["name"]]


def test_kinds_in_bands_show_in_the_neighbour_test(sample):
    ((borders, expected, p_value),) = sample.rows(
        "select borders, expected_share, p_value from marts.street_neighbour_test"
    )
    sides, corners = 2 * SIDE * (SIDE - 1), 2 * (SIDE - 1) ** 2
    assert borders == sides + corners
    assert expected == pytest.approx((13 * 12 + 12 * 11 + 11 * 10) / (36 * 35))
    assert p_value < 0.001


def test_pruning_keeps_only_metrics_that_say_something_new(sample, towns):
    selection = sample.frame("from marts.street_feature_selection order by position")
    r = towns[selection["feature"]].corr()
    kept = []
    for row in selection[selection["reason"] != "constant"].itertuples():
        assert row.is_selected == all(r[row.feature][kept].abs() <= 0.5)
        if row.is_selected:
            kept.append(row.feature)
        else:
            assert row.dropped_for == r[row.feature][kept].abs().idxmax()
    stored = sample.frame("from marts.street_feature_correlations")
    stored = stored.pivot(index="feature_a", columns="feature_b", values="r")
    np.testing.assert_allclose(stored.loc[r.index, r.columns], r, atol=1e-9)


def test_pca_equals_scikit_learns_and_grows_with_size(sample, towns, points):
    found = sample.frame("from marts.street_projections where method = 'pca' order by city_id")
    expected = PCA(2).fit_transform(points)
    expected *= np.sign(expected.T @ (towns["node_count"] - towns["node_count"].mean()))
    np.testing.assert_allclose(found[["x", "y"]], expected, atol=1e-9)
    r = sample.value("select r from marts.street_indicator_correlations where method = 'pca'")
    assert r == pytest.approx(np.corrcoef(expected[:, 0], towns["population"])[0, 1])


@pytest.mark.filterwarnings("ignore:The number of connected", "ignore:Changing the sparsity")
def test_isomap_keeps_the_kinds_apart_though_no_neighbours_join_them(sample, towns, points):
    found = sample.frame("from marts.street_projections where method = 'isomap' order by city_id")
    expected = Isomap(n_neighbors=5).fit_transform(points)
    assert np.corrcoef(pdist(found[["x", "y"]]), pdist(expected))[0, 1] > 0.7
    assert silhouette_samples(found[["x", "y"]], towns["cluster"]).min() > 0


def test_scores_and_tree_equal_scikit_learns_and_scipys(sample, towns, points):
    labels = towns["cluster"].to_numpy()
    np.testing.assert_allclose(towns["silhouette"], silhouette_samples(points, labels))
    distances, is_together = squareform(pdist(points)), labels[:, None] == labels
    dunn = sample.value("select dunn from marts.street_cluster_scores where is_chosen")
    assert dunn == pytest.approx(distances[~is_together].min() / distances[is_together].max())
    heights = sample.column("select height from marts.street_tree where cities > 1 order by 1")
    assert heights == pytest.approx(list(linkage(points, "ward")[:, 2]))


def test_shuffled_objects_on_other_threads_give_the_same_marts(sample, tmp_path, monkeypatch):
    ordered = tmp_path / "ordered.opl"
    with osmium.SimpleWriter(ordered) as writer:
        osmium.apply(sample_study().parent / EXTRACT, writer)
    lines = ordered.read_text().splitlines(keepends=True)
    random.Random(0).shuffle(lines)
    ordered.write_text("".join(lines))
    with osmium.SimpleWriter(tmp_path / "shuffled.pbf") as writer:
        osmium.apply(ordered, writer)
    monkeypatch.setenv(budget.THREADS, str(budget.threads() + 1))
    streets = {"osm": "shuffled.pbf", "cities": {"admin_level": ADMIN_LEVEL}}
    shuffled = built(tmp_path, {"name": "Shuffled", "streets": streets}, "+tag:streets")
    assert_same_marts(sample, shuffled, "street%")
