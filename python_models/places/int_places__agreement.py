from typing import Any

import pyarrow as pa

from cityprint.places.tables import agreement


def model(dbt: Any, session: Any) -> pa.Table:
    return agreement(dbt.ref("place_profiles").to_arrow_table())
