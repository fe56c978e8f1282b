"""The `rail` section of a study file."""

from cityprint.study.section import Section


class Rail(Section):
    pass
