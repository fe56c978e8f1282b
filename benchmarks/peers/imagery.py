"""The imagery steps as scikit-learn and scipy do them, each on one fold or on a sample."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import linkage
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.preprocessing import StandardScaler

from cityprint.imagery.ridge import PENALTIES
from cityprint.imagery.study import Classifiers

Array = NDArray[Any]


def standardised(features: Array) -> Array:
    return StandardScaler(copy=False).fit_transform(features)


def classified(features: Array, areas: Array, is_tested: Array) -> Array:
    """The same objective and the same cap on L-BFGS steps, in float32."""
    settings = Classifiers()
    head = LogisticRegression(
        C=1 / (settings.penalty * features.shape[1]), max_iter=settings.epochs
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return head.fit(features[~is_tested], areas[~is_tested]).predict(features[is_tested])


def priced(features: Array, prices: Array, is_tested: Array) -> Array:
    """Leave-one-out is its fastest way to a penalty, several times faster than inner folds."""
    model = RidgeCV(PENALTIES * np.count_nonzero(~is_tested))
    return model.fit(features[~is_tested], prices[~is_tested]).predict(features[is_tested])


def tree(features: Array) -> Array:
    return linkage(features, "ward")
