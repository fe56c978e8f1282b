from typing import Any

from cityprint.attendance.classes import grow_tree


def model(dbt: Any, session: Any) -> Any:
    weeks = dbt.ref("int_attendance__weeks").filter("signature is not null").set_alias("weeks")
    scores = dbt.ref("attendance_signatures").join(weeks, "zone_id, period")
    return grow_tree(scores.select("signature, slot, z").to_arrow_table())
