from typing import Any

import pyarrow as pa

from cityprint.arrays import settings_of
from cityprint.places.tables import near_pairs


def model(dbt: Any, session: Any) -> pa.Table:
    settings = settings_of(dbt.source("places", "place_similarity_settings"))
    return near_pairs(dbt.ref("place_profiles").to_arrow_table(), settings["look_alikes"])
