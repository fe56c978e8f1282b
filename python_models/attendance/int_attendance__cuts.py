from typing import Any

from cityprint.arrays import ordered, settings_of
from cityprint.attendance.classes import cut_tree


def model(dbt: Any, session: Any) -> Any:
    settings = settings_of(dbt.source("attendance", "attendance_class_settings"))
    return cut_tree(
        ordered(dbt.ref("int_attendance__tree"), "step"),
        len(dbt.ref("int_attendance__weeks").filter("signature is not null")),
        [settings.get("min_correlation"), *settings.get("sweep", ())],
    )
