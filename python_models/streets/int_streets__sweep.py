from typing import Any

import pyarrow as pa

from cityprint.arrays import ordered, settings_of
from cityprint.streets.grouping import sweep
from cityprint.streets.space import Space


def model(dbt: Any, session: Any) -> pa.Table:
    cities = ordered(dbt.ref("int_streets__fitting"), "city_id")
    space = Space.selected(cities, ordered(dbt.ref("int_streets__selection"), "feature"))
    borders = dbt.ref("int_streets__borders").to_arrow_table()
    return sweep(space, borders, settings_of(dbt.source("streets", "street_cluster_settings")))
