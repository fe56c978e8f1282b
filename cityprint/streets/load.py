"""The steps that fill the streets tables of `raw`."""

from cityprint.streets.study import Streets
from cityprint.warehouse.steps import Step


def steps(streets: Streets) -> list[Step]:
    return []
