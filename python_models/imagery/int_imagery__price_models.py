from typing import Any

from cityprint.arrays import ordered, settings_of
from cityprint.imagery.matrix import feature_matrix
from cityprint.imagery.prices import matched_features, predict_prices


def model(dbt: Any, session: Any) -> Any:
    listings = ordered(dbt.ref("int_imagery__listings").filter("problem is null"), "listing")
    features = feature_matrix(
        matched_features(listings),
        dbt.source("imagery", "imagery_features"),
        dbt.ref("int_imagery__attribute_features"),
    )
    return predict_prices(
        listings,
        features,
        settings_of(dbt.source("imagery", "imagery_fold_settings")),
        settings_of(dbt.source("imagery", "imagery_price_settings")),
    )
