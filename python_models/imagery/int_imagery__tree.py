from typing import Any

from cityprint.arrays import ordered, settings_of
from cityprint.imagery.matrix import feature_matrix
from cityprint.imagery.visual_types import type_tree


def model(dbt: Any, session: Any) -> Any:
    images = ordered(dbt.ref("int_imagery__images").filter("feature_id is not null"), "image_id")
    features = feature_matrix(
        images["feature_id"],
        dbt.source("imagery", "imagery_features"),
        dbt.ref("int_imagery__attribute_features"),
    )
    origin = settings_of(dbt.source("imagery", "imagery_feature_origin"))
    settings = settings_of(dbt.source("imagery", "imagery_type_settings"))
    return type_tree(images["image_id"], features, origin.get("kind"), settings)
