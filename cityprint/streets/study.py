"""The `streets` section of a study file."""

from cityprint.study.section import Section


class Streets(Section):
    pass
