from typing import Any

import pyarrow as pa

from cityprint.arrays import ordered
from cityprint.streets.grouping import tree
from cityprint.streets.space import Space


def model(dbt: Any, session: Any) -> pa.Table:
    cities = ordered(dbt.ref("int_streets__fitting"), "city_id")
    space = Space.selected(cities, ordered(dbt.ref("int_streets__selection"), "feature"))
    return tree(space)
