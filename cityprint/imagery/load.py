"""The steps that fill the imagery tables of `raw`."""

from cityprint.imagery.study import Imagery
from cityprint.warehouse.steps import Step


def steps(imagery: Imagery) -> list[Step]:
    return []
