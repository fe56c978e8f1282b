"""The `attendance` section of a study file."""

from cityprint.study.section import Section


class Attendance(Section):
    pass
