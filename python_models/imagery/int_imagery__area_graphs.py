from typing import Any

from cityprint.arrays import ordered, settings_of
from cityprint.imagery.affinity import cluster_areas


def model(dbt: Any, session: Any) -> Any:
    links = ordered(dbt.ref("image_affinities"), "level, area_a, area_b")
    return cluster_areas(links, settings_of(dbt.source("imagery", "imagery_affinity_settings")))
