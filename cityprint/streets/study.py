"""The `streets` section of a study file."""

import csv
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from cityprint.errors import suggestion
from cityprint.locations import PROJECT
from cityprint.sources.source import Source
from cityprint.study.section import AnyCase, OneOrMany, Section, either

FEATURE_SETS = ("auto", "classic")


class AdminLevels(Section):
    admin_level: Annotated[
        tuple[Annotated[int, Field(ge=1, le=15)], ...], OneOrMany, Field(min_length=1)
    ]


def _names_admin_level(value: Any) -> bool:
    # Any mapping without a source's keys, so that a misspelt `admin_level` is suggested.
    return isinstance(value, dict) and not any(
        key.strip().lower() in Source.model_fields for key in value
    )


Cities: Any = either(AdminLevels, Source, is_first=_names_admin_level)


class Streets(Section):
    osm: Source
    network: Annotated[Literal["drive", "walk", "bike", "all"], AnyCase] = "drive"
    cities: Cities | None = None
    indicators: Source | None = None

    min_core_nodes: int = Field(30, ge=1, le=10**9)
    outlier_times_median: float = Field(10, ge=1)
    outlier_share: float = Field(0.25, ge=0, le=1)

    features: Annotated[tuple[Annotated[str, AnyCase], ...], OneOrMany] = ("auto",)
    redundancy: Annotated[Literal["correlation", "mutual_information"], AnyCase] = "correlation"
    max_correlation: float = Field(0.5, ge=0, le=1)

    isomap_neighbours: int = Field(5, ge=1, le=1000)

    sweep: Annotated[Literal["thinned", "full"], AnyCase] = "thinned"
    min_dunn: float = Field(1, ge=0)
    max_k_share: float = Field(0.5, gt=0, le=1)
    k: int | None = Field(None, ge=2, le=10**6)
    permutations: int = Field(9999, ge=99, le=10**6)
    seed: int = Field(0, ge=0, lt=2**31)

    @field_validator("osm")
    @classmethod
    def _is_files(cls, source: Source) -> Source:
        if source.sql:
            raise ValueError("give the `path` of an extract; `sql` is for tables.")
        return source

    @field_validator("features")
    @classmethod
    def _known_features(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if len(names) == 1 and names[0] in FEATURE_SETS:
            return names
        if not names or set(names) & set(FEATURE_SETS):
            raise ValueError("give `auto`, `classic` or a list of metrics.")
        with (PROJECT / "seeds/streets/street_metrics.csv").open(encoding="utf-8") as catalogue:
            known = [row["feature"] for row in csv.DictReader(catalogue)]
        for name in names:
            if name not in known:
                cure = suggestion(name, [*FEATURE_SETS, *known])
                raise ValueError(f"`{name}` is no street metric. {cure}")
        return names
