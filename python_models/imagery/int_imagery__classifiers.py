from typing import Any

from cityprint.arrays import ordered, settings_of
from cityprint.imagery.classifiers import classify
from cityprint.imagery.matrix import feature_matrix


def model(dbt: Any, session: Any) -> Any:
    described = dbt.ref("int_imagery__images").filter("feature_id is not null")
    images = ordered(described.join(dbt.ref("int_imagery__blocks"), "image_id"), "image_id")
    features = feature_matrix(
        images["feature_id"],
        dbt.source("imagery", "imagery_features"),
        dbt.ref("int_imagery__attribute_features"),
    )
    return classify(
        images,
        features,
        settings_of(dbt.source("imagery", "imagery_fold_settings")),
        settings_of(dbt.source("imagery", "imagery_classifier_settings")),
        settings_of(dbt.source("imagery", "imagery_epitome_settings")),
    )
