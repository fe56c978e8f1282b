from typing import Any

import pyarrow as pa

from cityprint.arrays import ordered, settings_of
from cityprint.streets.projection import project
from cityprint.streets.space import Space


def model(dbt: Any, session: Any) -> pa.Table:
    cities = ordered(dbt.ref("int_streets__fitting"), "city_id")
    space = Space.selected(cities, ordered(dbt.ref("int_streets__selection"), "feature"))
    return project(space, settings_of(dbt.source("streets", "street_projection_settings")))
