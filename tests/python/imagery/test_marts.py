"""Whole builds: the sample's planted truth, real studies, and one study full of awkward cases."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.metrics import adjusted_rand_score, balanced_accuracy_score, r2_score

from cityprint import budget
from cityprint.errors import InputError
from cityprint.sample.imagery import planted_looks
from cityprint.sample.region import TOWNS, TWINS
from tests.python.support import STUDIES, assert_same_marts, built, needs_real_data

CITIES = ["Ħ'Attard", 'a"; drop table x; --', "{{ 1/0 }}"]
NEIGHBOURHOODS = ["<b>x</b>", "=1+1", "NA"]
COUNT = 270


def test_the_sample_recovers_its_looks_twins_and_prices(sample):
    looks = dict(pair for town in TOWNS for pair in planted_looks(town))
    types = dict(sample.rows("select image_id, cluster from marts.image_clusters"))
    assert adjusted_rand_score(list(looks.values()), [types[image] for image in looks]) > 0.95
    assert sample.value("select min(spatial_clustering) from marts.image_types") > 0.2
    closest = """
        select area_a, area_b from marts.image_affinities
        where level = 'neighbourhood' order by affinity desc limit 1"""
    assert sample.rows(closest) == [TWINS]
    r2 = dict(sample.rows("select model, r2 from marts.image_price_scores"))
    assert r2["features"] > max(r2["coordinates"], r2["nearby_prices"]) + 0.3


def test_scores_follow_from_the_predictions(sample):
    found = sample.frame("from marts.image_predictions where level = 'city' and split = 'blocked'")
    assert sample.value(
        "select balanced_accuracy from marts.image_classifier_scores where level = 'city'"
    ) == pytest.approx(balanced_accuracy_score(found["true_area"], found["predicted_area"]))
    found = sample.frame("from marts.image_price_predictions where model = 'features'")
    assert sample.value(
        "select r2 from marts.image_price_scores where model = 'features'"
    ) == pytest.approx(r2_score(found["actual_log_price"], found["predicted_log_price"]))


def test_the_stored_macro_cuts_as_scipy_does(sample):
    features = sample.column("select features from raw.imagery_features order by image_id")
    tree = linkage(np.array(features), "ward")
    for argument, value, criterion in (("k", 9, "maxclust"), ("height", 3.5, "distance")):
        ours = sample.column(f"select cluster from visual_types({argument} := {value})")
        assert adjusted_rand_score(ours, fcluster(tree, value, criterion)) == 1
    assert sample.rows("select image_id, cluster from visual_types(4)") == sample.rows(
        "select image_id, cluster from marts.image_clusters order by 1"
    )
    for cut, count in (("1", 1), ("99999", len(features)), ("height := 1e9", 1)):
        assert sample.value(f"select max(cluster) from visual_types({cut})") == count
    with pytest.raises((duckdb.Error, InputError), match="Give either k"):
        sample.rows("from visual_types()")


@needs_real_data
def test_the_city_is_predicted_from_real_streetscapes(tmp_path):
    db = built(tmp_path, STUDIES / "world-streetscapes.yml", "+image_classifier_scores")
    (score,) = db.frame("from marts.image_classifier_scores").itertuples()
    assert (score.areas, score.images) == (24, 2100)
    assert score.accuracy >= 0.33
    assert score.majority_rate == pytest.approx(358 / 2100)


@needs_real_data
def test_a_random_split_flatters_londons_routes(tmp_path):
    db = built(tmp_path, STUDIES / "london.yml", "+image_classifier_scores")
    (score,) = db.frame("from marts.image_classifier_scores").itertuples()
    assert (score.areas, score.images) == (11, 1054)
    assert 1.5 * score.majority_rate < score.accuracy < score.random_split_accuracy - 0.2
    unscored = "select distinct true_area from marts.image_predictions where predicted_area is null"
    assert db.column(unscored) == ["Brent"]


def awkward_study(folder, order):
    """Three cities, one on the 180th meridian, each of three tiny neighbourhoods."""
    rng, n = np.random.default_rng(1), np.arange(COUNT)
    city, part = n % 3, n // 3 % 3
    lon = np.array([179.955, -160.005, 20.005])[city] + part * 0.05 + rng.normal(0, 1e-5, COUNT)
    images = pd.DataFrame(
        {"id": [f"{i:05}" for i in n], "lon": (lon + 180) % 360 - 180}
        | {"lat": np.array([-16.804, 22.003, 70.003])[city] + rng.normal(0, 1e-5, COUNT)}
        | {"city": np.array(CITIES)[city], "neighbourhood": np.array(NEIGHBOURHOODS)[part]}
    )
    vectors = rng.normal(size=(COUNT, 6)) + 4 * np.eye(3, 6)[city] + np.eye(3, 6, 3)[part]
    features = pd.DataFrame({"id": n, "vector": vectors.tolist()})
    prices = pd.DataFrame({"image_id": n, "price": np.exp(10 + vectors[:, 0] / 4).round()})
    attributes = pd.DataFrame({"id": images["id"], "=cars, $low0": city, "same": 1})
    images.loc[0, "lat"] = None
    features.at[1, "vector"] = [1.0, 2.0]
    features.at[2, "vector"] = [np.nan] * 6
    features.at[3, "vector"] = [np.inf, *[0.0] * 5]
    prices.loc[9, "price"] = 0
    folder.mkdir()
    pd.concat([images, images.tail(1)]).iloc[[*order, -1]].to_csv(folder / "i.csv", index=False)
    features.iloc[order].to_parquet(folder / "f.parquet")
    prices.iloc[order].to_csv(folder / "p.csv", index=False)
    attributes.iloc[order].to_csv(folder / "a.csv", index=False)
    keys = {"images": "i.csv", "features": "f.parquet", "prices": "p.csv", "attributes": "a.csv"}
    return built(folder, {"name": "Awkward", "imagery": keys})


def test_awkward_cases_are_counted_and_order_and_threads_change_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv(budget.THREADS, "1")
    db = awkward_study(tmp_path / "first", np.arange(COUNT))
    problems = dict(db.rows("select problem, rows from marts.data_quality where lens = 'imagery'"))
    assert problems == {
        "repeated rows, counted once": 1,
        "images with no position, set aside": 1,
        "features of another length than most, set aside": 1,
        "features that are not all finite, set aside": 2,
        "images with no usable photo or features, set aside": 3,
        "rows of no located image, set aside": 1,
        "rows with no value or no located image, set aside": 1,
        "images whose area is absent from their training folds, unscored": COUNT - 4,
        "most images are unscored, so confusion and epitomes come from the random split": 1,
        "listings with no price above zero, set aside": 1,
        "listings with no position and no known image, set aside": 4,
    }
    assert db.value("select count(*) from marts.image_clusters") == COUNT - 4
    areas = {f"{part}, {city}" for part in NEIGHBOURHOODS for city in CITIES}
    assert set(db.column("select area from marts.image_areas")) == areas | set(CITIES)
    assert db.rows("select distinct level, split from marts.image_epitomes order by 1") == [
        ("city", "blocked"),
        ("neighbourhood", "random"),
    ]
    accuracy = dict(db.rows("select level, accuracy from marts.image_classifier_scores"))
    assert accuracy["city"] > 0.9
    assert accuracy["neighbourhood"] is None
    assert db.rows("select attribute, between_areas from marts.image_attribute_summary") == [
        ("=cars, $low0", 1),
        ("same", None),
    ]
    assert db.value("select r2 from marts.image_price_scores where model = 'features'") > 0.9

    monkeypatch.setenv(budget.THREADS, "3")
    shuffled = awkward_study(tmp_path / "second", np.random.default_rng(2).permutation(COUNT))
    assert_same_marts(db, shuffled)
