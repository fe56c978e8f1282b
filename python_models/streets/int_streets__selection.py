from typing import Any

import pyarrow as pa

from cityprint.arrays import ordered, settings_of
from cityprint.streets.selection import select


def model(dbt: Any, session: Any) -> pa.Table:
    return select(
        catalogue=ordered(dbt.ref("street_metrics"), "position, feature"),
        cities=ordered(dbt.ref("int_streets__fitting"), "city_id"),
        correlations=dbt.ref("street_feature_correlations").to_arrow_table(),
        settings=settings_of(dbt.source("streets", "street_selection_settings")),
    )
