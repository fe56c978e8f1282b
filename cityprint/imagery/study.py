"""The `imagery` section of a study file."""

from cityprint.study.section import Section


class Imagery(Section):
    pass
