import numpy as np
from scipy.stats import zscore

from cityprint.standardise import standardise


def test_matches_scipy():
    values = np.random.default_rng(0).lognormal(size=(20, 4))
    np.testing.assert_allclose(standardise(values), zscore(values))


def test_constants_and_missing_values_become_zero():
    values = [[0.1, 0, 1, np.nan], [0.1, 0, np.nan, np.nan], [0.1, 0, 3, np.nan]]
    assert standardise(values).tolist() == [[0, 0, -1, 0], [0, 0, 0, 0], [0, 0, 1, 0]]


def test_rows_left_out_of_the_fit_are_scaled_like_the_rest():
    scores = standardise([[1], [3], [102]], fit_rows=[True, True, False])
    assert scores.ravel().tolist() == [-1, 1, 100]
