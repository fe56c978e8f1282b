"""The steps that fill the rail tables of `raw`."""

from cityprint.rail.study import Rail
from cityprint.warehouse.steps import Step


def steps(rail: Rail) -> list[Step]:
    return []
