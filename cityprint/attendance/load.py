"""The steps that fill the attendance tables of `raw`."""

from cityprint.attendance.study import Attendance
from cityprint.warehouse.steps import Step


def steps(attendance: Attendance) -> list[Step]:
    return []
