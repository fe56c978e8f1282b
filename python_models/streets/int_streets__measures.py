from typing import Any

import pyarrow as pa

from cityprint.arrays import ordered, previous_result
from cityprint.streets.cities import measure_cities


def model(dbt: Any, session: Any) -> pa.Table:
    return measure_cities(
        areas=ordered(dbt.ref("int_streets__boundaries").select("city_id, area_km2"), "city_id"),
        edges=ordered(dbt.ref("int_streets__city_edges"), "city_id, edge_number"),
        previous=previous_result(dbt, session),
    )
