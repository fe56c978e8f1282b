"""The `rail` section of a study file: one entry per network."""

import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from cityprint.sources.source import Source
from cityprint.study.section import AnyCase, OneOrMany, Section, either

KINDS = ("gtfs", "timetable", "pairs")

Positive = Annotated[float, Field(gt=0)]
Share = Annotated[float, Field(gt=0, le=1)]
RouteTypes = Annotated[tuple[Annotated[int, Field(ge=0, le=9999)], ...], OneOrMany]
Modes: Any = either(
    Annotated[Literal["rail", "all"], AnyCase],
    Annotated[RouteTypes, Field(min_length=1)],
    is_first=lambda value: isinstance(value, str) and not value.strip().isdigit(),
)


class Pairs(Source):
    directed: bool = False


class Network(Section):
    gtfs: Source | None = None
    timetable: Source | None = None
    pairs: Pairs | None = None
    stations: Source | None = None

    train: Annotated[Literal["trip", "route"], AnyCase] = "trip"
    date: datetime.date | None = None
    modes: Modes = "rail"

    simulations: int = Field(10, ge=1, le=1_000)
    whole_spectrum_stations: int = Field(2_000, ge=100, le=20_000)

    radicchi_levels: Annotated[
        tuple[Positive, ...], OneOrMany, Field(min_length=1, max_length=50)
    ] = (0.15, 0.2, 0.25, 0.3, 0.35, 0.5)
    spectral_levels: int = Field(3, ge=1, le=10)
    spectral_threshold: Share = 0.5
    spectral_min_stations: int = Field(10, ge=3, le=1_000_000)
    spectral_min_modularity: Share = 0.1

    hub_participation: Share = 0.3
    hub_share: Share = 0.05
    amid_neighbours: int = Field(10, ge=1, le=100)
    amid_share: float = Field(0.8, gt=0.5, le=1)

    # Absent distances follow the network's extent.
    place_radius_km: float | None = Field(None, ge=0)
    min_distance_km: Positive | None = None
    max_distance_km: Positive | None = None
    busiest_share: Share = 0.25
    max_service_share: Share = 0.25
    min_shortfall: float = Field(3, ge=0)
    links_per_place: int = Field(2, ge=1, le=1_000)

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    @field_validator("date", mode="before")
    @classmethod
    def _year_first(cls, text: str) -> datetime.date:
        try:
            return datetime.date.fromisoformat(str(text).strip())
        except ValueError:
            raise ValueError(f"`{text}` is no date. Write it as 2026-03-11.") from None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise ValueError("give exactly one of `gtfs`, `timetable` and `pairs`.")
        if not self.gtfs and (given := self.model_fields_set & {"train", "date", "modes"}):
            raise ValueError(f"`{min(given)}` applies only to `gtfs`. Remove it.")
        if self.gtfs and self.gtfs.sql:
            raise ValueError("`gtfs` takes a zip or a folder. Use `timetable` for `sql`.")
        if (self.min_distance_km or 0) >= (self.max_distance_km or float("inf")):
            raise ValueError("`min_distance_km` must be less than `max_distance_km`.")
        return self


def _named(networks: Any) -> Any:
    if isinstance(networks, dict):
        for name in networks:
            if name.strip().lower() in KINDS:
                raise ValueError(
                    f"`{name}` belongs under the name of a network, as in "
                    f"`rail: {{my_network: {{{name}: FILE}}}}`."
                )
    return networks


Rail = Annotated[dict[str, Network], BeforeValidator(_named)]
